# Plugins for the tests of the framework and the host, each kind in a folder of its own.
function(test_plugin target name folder source)
  mapsight_add_plugin(${target} plugins/${source})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${folder})
  target_compile_options(${target} PRIVATE -O0)
  add_dependencies(framework_test ${target})
endfunction()

test_program(framework_test *.cpp mapsight_support mapsight)
add_dependencies(framework_test io)

target_include_directories(framework_test PRIVATE ${PROJECT_SOURCE_DIR}/framework/src)

test_plugin(probe probe good probe.cpp)
test_plugin(probe_other_abi probe other_abi unresolved.cpp)
target_compile_definitions(probe_other_abi PRIVATE MAPSIGHT_ABI=99)
test_plugin(unresolved unresolved unresolved unresolved.cpp)
test_plugin(throwing throwing throwing throwing.cpp)
if(WIN32) # a DLL must name where each symbol comes from, so these two need a library that is not there
  add_library(defined_nowhere SHARED plugins/defined_nowhere.cpp)
  target_link_libraries(probe_other_abi PRIVATE defined_nowhere)
  target_link_libraries(unresolved PRIVATE defined_nowhere)
  set_target_properties(defined_nowhere PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/elsewhere)
endif()
test_plugin(sample_plugin acme good ../../../samples/plugin/blur.cpp)
test_plugin(sample_detector acme detector ../../../samples/detector/glow.cpp)

# Built for the linter's sake. The tools' tests build and run it as a user would.
add_library(sample_detector_test OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/samples/detector/glow_test.cpp)
target_link_libraries(sample_detector_test PRIVATE test_support)
