# What the framework and the command line each keep a private copy of. All that differs between systems is in it.
set(system posix)
if(WIN32)
  set(system windows)
endif()
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/system/${system}/*.cpp)
list(FILTER support_sources EXCLUDE REGEX /utf8_paths.cpp$)
add_library(mapsight_support STATIC ${support_sources})
set_target_properties(mapsight_support PROPERTIES CXX_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
target_compile_options(mapsight_support PRIVATE $<$<CONFIG:Release>:-O2>)
target_include_directories(mapsight_support PUBLIC support PRIVATE include)
target_link_libraries(mapsight_support PRIVATE ${CMAKE_DL_LIBS})

# A shared library, so that plugins resolve its symbols whichever program loaded them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(mapsight SHARED ${sources})
add_library(mapsight::mapsight ALIAS mapsight)
set_target_properties(mapsight PROPERTIES INSTALL_RPATH $ORIGIN)
target_compile_features(mapsight PUBLIC cxx_std_20)
target_compile_options(mapsight PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(mapsight PRIVATE BOOST_DLL_USE_STD_FS MAPSIGHT_VERSION="${PROJECT_VERSION}")
target_include_directories(mapsight
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE src ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(mapsight
  PUBLIC opencv_core opencv_imgproc nlohmann_json::nlohmann_json
  PRIVATE mapsight_support Boost::headers yaml-cpp zstd::libzstd Threads::Threads ${CMAKE_DL_LIBS})

# The command line is a library too, so that the Python package can run it in Python's own process.
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER command_sources EXCLUDE REGEX /cli/main.cpp$)
add_library(mapsight_commands SHARED ${command_sources})
set_target_properties(mapsight_commands PROPERTIES INSTALL_RPATH $ORIGIN)
target_compile_options(mapsight_commands PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(cli/arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS MAPSIGHT_VERSION="${PROJECT_VERSION}"
  SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0) # CLI11 is slow to optimise, and runs once
use_precompiled(common_headers mapsight_commands)
target_include_directories(mapsight_commands PRIVATE cli ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(mapsight_commands
  PRIVATE mapsight_support mapsight Boost::headers CLI11::CLI11 spdlog::spdlog Threads::Threads)

# The pages' parts are compiled in. compile_in(NAME FILE...) joins files into one raw string.
function(compile_in name)
  set(text "")
  foreach(part IN LISTS ARGN)
    file(READ ${part} more)
    string(APPEND text "${more}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${part})
  endforeach()
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"page(@text@)page\"" @ONLY)
endfunction()
set(label_scripts state looks editing drawing text_files zip saving storage start)
set(report_scripts state answer box centres changes workspace start)
foreach(page label report)
  compile_in(${page}.css cli/${page}/${page}.css)
  compile_in(${page}.html cli/${page}/${page}.html)
  list(TRANSFORM ${page}_scripts REPLACE ".+" "cli/${page}/script/\\0.js")
  compile_in(${page}.js ${${page}_scripts})
endforeach()
foreach(kind css html js)
  compile_in(timeline.${kind} src/timeline/timeline.${kind})
endforeach()

add_executable(host cli/main.cpp)
set_target_properties(host PROPERTIES OUTPUT_NAME mapsight INSTALL_RPATH "$ORIGIN/../lib")
target_link_libraries(host PRIVATE mapsight_support mapsight_commands mapsight)

if(WIN32)
  target_sources(mapsight PRIVATE support/system/windows/utf8_paths.cpp) # plugins and hosts get it from here
  set_source_files_properties(support/system/windows/utf8_paths.cpp src/loader/shared_library.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # MinGW's linker exports every symbol of a DLL that marks none, so the headers' attributes for ELF do no harm.
  target_compile_options(mapsight PUBLIC -Wno-attributes)
  target_link_options(mapsight PRIVATE LINKER:--export-all-symbols)
  target_link_options(mapsight_commands PRIVATE LINKER:--export-all-symbols)
  enable_language(RC)
  target_sources(host PRIVATE support/system/windows/mapsight.rc)
  target_link_options(host PRIVATE LINKER:--stack,8388608) # as on Linux
endif()
