# samples/redraw builds this against the build tree, and runs it.
cmake_minimum_required(VERSION 3.25)
project(draw_boards CXX)
find_package(mapsight REQUIRED)
add_executable(draw_boards draw_boards.cpp ../support/drawn_boards.cpp)
target_include_directories(draw_boards PRIVATE ..)
target_link_libraries(draw_boards PRIVATE mapsight::mapsight)
