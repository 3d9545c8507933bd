option(MAPSIGHT_FUZZ "Build the libFuzzer program; the preset fuzz sets the compiler and flags for it" OFF)

add_library(fuzz_targets STATIC targets.cpp ${PROJECT_SOURCE_DIR}/framework/cli/evaluate/expectation.cpp)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/framework/cli)
target_link_libraries(fuzz_targets PUBLIC mapsight_support test_support trained_core chapters_core)
add_dependencies(fuzz_targets plugins)

test_program(fuzz_replay_test replay_test.cpp fuzz_targets)

# Only libFuzzer can link it. In other builds it is compiled for the linter's sake.
if(MAPSIGHT_FUZZ)
  add_executable(fuzzer fuzzer.cpp)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzzer OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE fuzz_targets)
