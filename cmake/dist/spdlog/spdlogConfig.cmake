# spdlog as headers alone. That serves here because only one file of the host logs.
add_library(spdlog::spdlog INTERFACE IMPORTED)
cmake_path(SET spdlog_include NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../include)
target_include_directories(spdlog::spdlog INTERFACE ${spdlog_include})
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)
