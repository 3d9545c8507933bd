# Builds the C files of FOLDER into the static library NAME, for sources that come with no CMake build of their own.
# Its headers are in HEADERS, or beside the sources.
cmake_minimum_required(VERSION 3.25)
project(${NAME} LANGUAGES C)

set(HEADERS ${FOLDER} CACHE PATH "")
file(GLOB sources ${FOLDER}/*.c)
file(GLOB headers ${HEADERS}/*.h)
add_library(${NAME} STATIC ${sources})
target_include_directories(${NAME} PRIVATE ${HEADERS})
install(TARGETS ${NAME})
install(FILES ${headers} TYPE INCLUDE)
