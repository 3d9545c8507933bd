# find_package(mapsight) gives the target mapsight::mapsight and the functions of mapsight_add_plugin.cmake.

# A package that bundles its libraries says there that a plugin must use those, and not the system's.
include(${CMAKE_CURRENT_LIST_DIR}/bundled.cmake OPTIONAL)

include(CMakeFindDependencyMacro)
find_dependency(OpenCV 4.6 COMPONENTS core imgproc)
find_dependency(nlohmann_json 3.11)

include(${CMAKE_CURRENT_LIST_DIR}/mapsight-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/mapsight_add_plugin.cmake)
