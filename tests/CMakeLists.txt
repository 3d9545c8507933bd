find_package(GTest REQUIRED)
include(GoogleTest)
get_property(plugin_names GLOBAL PROPERTY MAPSIGHT_PLUGINS)
list(TRANSFORM plugin_names APPEND _core OUTPUT_VARIABLE cores)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
string(REPLACE "-O3" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

precompiled_headers(test_headers <gmock/gmock.h> <gtest/gtest.h>)
target_link_libraries(test_headers PRIVATE GTest::gmock GTest::gtest)
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  target_compile_options(test_headers PRIVATE -O0)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/plugins ${PROJECT_SOURCE_DIR}/plugins/azurlane)
target_link_libraries(test_support PUBLIC mapsight::mapsight GTest::gmock GTest::gtest PRIVATE io_core)
set_source_files_properties(support/paths.cpp PROPERTIES
  COMPILE_DEFINITIONS "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# test_program(NAME PATTERN LIBRARY...) makes one program of the files that match.
function(test_program name pattern)
  file(GLOB sources CONFIGURE_DEPENDS ${pattern})
  if(sources)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    use_precompiled(test_headers ${name})
    if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
      target_compile_options(${name} PRIVATE -O0) # the time goes in the code under test
    endif()
    if(CMAKE_CROSSCOMPILING) # Wine is too slow to start for each test
      add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
      set_tests_properties(${name} PROPERTIES ENVIRONMENT WINEPATH=$<TARGET_FILE_DIR:mapsight>)
    else()
      gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
    endif()
  endif()
endfunction()

# A plugin's tests call its algorithms, and its stages through the harness.
foreach(name IN LISTS plugin_names)
  test_program(${name}_test plugins/${name}/*.cpp ${name}_core)
  foreach(library io ${name})
    if(TARGET ${name}_test AND TARGET ${library})
      add_dependencies(${name}_test ${library})
    endif()
  endforeach()
endforeach()

# Whole pipelines, a program for each file. These may call any plugin's algorithms: "render/src/...".
file(GLOB pipeline_tests CONFIGURE_DEPENDS pipelines/*_test.cpp)
foreach(file IN LISTS pipeline_tests)
  cmake_path(GET file STEM name)
  test_program(pipeline_${name} ${file} ${cores})
  add_dependencies(pipeline_${name} plugins host)
endforeach()

add_subdirectory(framework)
add_subdirectory(fuzz)
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
