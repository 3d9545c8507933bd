# Builds the C files of FOLDER into the static library NAME, for sources that come with no CMake build of their own.
# Its headers are in HEADERS, or beside the sources.
cmake_minimum_required(VERSION 3.25)
project(${NAME} LANGUAGES C)

if(EXISTS ${FOLDER}/zconf.h.cmakein)
  set(Z_HAVE_UNISTD_H ON)
  configure_file(${FOLDER}/zconf.h.cmakein zconf.h)
endif()

set(HEADERS ${FOLDER} CACHE PATH "")
file(GLOB sources ${FOLDER}/*.c)
file(GLOB headers ${HEADERS}/*.h ${PROJECT_BINARY_DIR}/*.h)
add_library(${NAME} STATIC ${sources})
target_include_directories(${NAME} PRIVATE ${HEADERS} ${PROJECT_BINARY_DIR})
install(TARGETS ${NAME})
install(FILES ${headers} TYPE INCLUDE)
