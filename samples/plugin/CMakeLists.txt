project(acme CXX)
find_package(mapsight REQUIRED)
mapsight_add_plugin(acme blur.cpp)
