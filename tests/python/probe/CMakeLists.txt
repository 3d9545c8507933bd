cmake_minimum_required(VERSION 3.25)
project(probe CXX)
find_package(mapsight REQUIRED)
mapsight_add_plugin(probe probe.cpp)
