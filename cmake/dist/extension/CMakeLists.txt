# The Python extension for one Python, which need not run on this system. nanobind's own CMake package would run it.
#   PYTHON    that Python's prefix       SUFFIX    the end of the extension's file name
#   LIBRARY   its DLL, on Windows        STABLE    whether to keep to the stable ABI, which nanobind can from 3.12
cmake_minimum_required(VERSION 3.25)
project(extension LANGUAGES CXX)
set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${SOURCE} CCACHE_NOHASHDIR=1 ccache)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)
find_package(mapsight REQUIRED PATHS ${MAPSIGHT} NO_DEFAULT_PATH)

file(GLOB headers LIST_DIRECTORIES true ${PYTHON}/include/python3*)
file(GLOB sources ${SOURCE}/framework/python/native/*.cpp)
add_library(_native MODULE ${sources} ${NANOBIND}/src/nb_combined.cpp)
set_source_files_properties(${NANOBIND}/src/nb_combined.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS NB_BUILD)
set_target_properties(_native PROPERTIES
  PREFIX "" SUFFIX ${SUFFIX} CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(_native PRIVATE -O1 -fno-strict-aliasing -fmacro-prefix-map=${SOURCE}/=)
target_compile_definitions(_native PRIVATE
  NDEBUG NB_DOMAIN=mapsight MAPSIGHT_VERSION="${mapsight_VERSION}" $<$<BOOL:${STABLE}>:Py_LIMITED_API=0x030C0000>)
target_include_directories(_native SYSTEM PRIVATE
  ${headers} ${PYTHON}/include ${NANOBIND}/include ${NANOBIND}/ext/robin_map/include)
target_link_libraries(_native PRIVATE mapsight::mapsight ${LIBRARY})
if(WIN32)
  target_compile_definitions(_native PRIVATE MS_WIN64) # Python's headers define it only for Microsoft's compiler
endif()
install(TARGETS _native DESTINATION .)
