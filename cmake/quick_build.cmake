# Nearly all of a compiler's time here goes in the headers of OpenCV, nlohmann-json and the standard library. So those
# are precompiled, and sources are compiled in batches. A batch is small, so that an edit recompiles little.

set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10 CACHE STRING "Sources in a batch; 0 makes one batch of each target")

find_program(MAPSIGHT_CCACHE ccache)
if(MAPSIGHT_CCACHE)
  # With these settings it caches what uses a precompiled header, and two checkouts share their objects.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${MAPSIGHT_CCACHE})
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess> -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

# precompiled_headers(NAME HEADER...) makes a target that holds the common headers, and any others named, precompiled.
function(precompiled_headers name)
  set(empty ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${empty} CONTENT "")
  add_library(${name} OBJECT ${empty})
  set_target_properties(${name} PROPERTIES
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(${name} PRIVATE opencv_core opencv_imgproc nlohmann_json::nlohmann_json)
  target_precompile_headers(${name} PRIVATE <algorithm> <bitset> <chrono> <filesystem> <numeric> <optional> <random> <set>
    <span> <sstream> <variant> <nlohmann/json.hpp> <opencv2/core.hpp> <opencv2/imgproc.hpp> ${ARGN})
endfunction()

# use_precompiled(HEADERS TARGET...) compiles the targets with the headers, and with the flags that those need.
function(use_precompiled headers)
  foreach(target IN LISTS ARGN)
    target_precompile_headers(${target} REUSE_FROM ${headers})
    target_compile_options(${target} PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:-fPIC>)
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endforeach()
endfunction()

precompiled_headers(common_headers)
