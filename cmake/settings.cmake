# How the project's own code is compiled, and where it is put.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Designated initialisers leave fields to their defaults on purpose. Fused multiply-adds would make results
# depend on the processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)

# The build tree has the shape of an installed one, so the host finds its plugins and pipelines the same way in both.
set(MAPSIGHT_PLUGIN_DIR lib/mapsight/plugins)
set(MAPSIGHT_DATA_DIR share/mapsight)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${MAPSIGHT_DATA_DIR})
foreach(folder pipelines samples)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${MAPSIGHT_DATA_DIR}/${folder} SYMBOLIC)
endforeach()
