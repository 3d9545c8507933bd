cmake_minimum_required(VERSION 3.25)
find_package(mapsight REQUIRED)
mapsight_add_plugin(acme blur.cpp)
