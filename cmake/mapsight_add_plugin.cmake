# mapsight_add_plugin(NAME SOURCE...) builds the plugin library NAME.so or NAME.dll, whose stages are called
# NAME.something. It is optimised unless a build type says otherwise.
function(mapsight_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE mapsight::mapsight)
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2>)
  set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(WIN32)
    target_sources(${name} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/mapsight_plugin.def)
  endif()
endfunction()

# mapsight_add_plugin_test(PLUGIN SOURCE...) builds the GoogleTest program PLUGIN_test, which ctest runs with the plugin
# on its search path. Call enable_testing() first.
function(mapsight_add_plugin_test plugin)
  find_package(GTest CONFIG QUIET HINTS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../..)
  if(NOT GTest_FOUND)
    message(WARNING "GoogleTest is not installed, so ${plugin}_test is not built. On Debian it is libgtest-dev.")
    return()
  endif()
  add_executable(${plugin}_test ${ARGN})
  target_link_libraries(${plugin}_test PRIVATE mapsight::mapsight GTest::gtest_main)
  add_dependencies(${plugin}_test ${plugin})
  add_test(NAME ${plugin}_test COMMAND ${plugin}_test)
  set_tests_properties(${plugin}_test PROPERTIES ENVIRONMENT MAPSIGHT_PLUGIN_PATH=$<TARGET_FILE_DIR:${plugin}>)
  if(WIN32) # a program finds DLLs on its PATH, which Wine takes from WINEPATH
    set(prepend path_list_prepend:$<TARGET_FILE_DIR:mapsight::mapsight>)
    set_tests_properties(${plugin}_test PROPERTIES ENVIRONMENT_MODIFICATION "PATH=${prepend};WINEPATH=${prepend}")
  endif()
endfunction()
