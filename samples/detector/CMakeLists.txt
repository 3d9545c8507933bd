cmake_minimum_required(VERSION 3.25)
project(acme CXX)
find_package(mapsight REQUIRED)
mapsight_add_plugin(acme glow.cpp)

enable_testing()
mapsight_add_plugin_test(acme glow_test.cpp)
