cmake_minimum_required(VERSION 3.25)
project(mapsight VERSION 1.0.0 DESCRIPTION "Reads game maps from pictures and plans on them" LANGUAGES CXX)

option(MAPSIGHT_TESTS "Build the tests, and offer the benchmarks" ON)

include(cmake/settings.cmake)
include(cmake/dependencies.cmake)
include(cmake/mapsight_add_plugin.cmake)

add_subdirectory(framework)
add_subdirectory(plugins)
include(cmake/install.cmake)
if(MAPSIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
