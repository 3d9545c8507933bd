# The libraries that this package was built with, and carries.
cmake_path(SET OpenCV_DIR NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../opencv4)
cmake_path(SET nlohmann_json_DIR NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../share/cmake/nlohmann_json)
