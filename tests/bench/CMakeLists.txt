find_package(benchmark REQUIRED)

add_library(bench_support STATIC passes.cpp)
target_link_libraries(bench_support PUBLIC test_support benchmark::benchmark)

add_custom_target(benchmarks)
file(GLOB programs CONFIGURE_DEPENDS *_bench.cpp)
foreach(file IN LISTS programs)
  cmake_path(GET file STEM name)
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE bench_support ${cores})
  add_dependencies(${name} plugins)
  add_dependencies(benchmarks ${name})
endforeach()

add_executable(timer timer.cpp)
target_link_libraries(timer PRIVATE mapsight::mapsight)
add_dependencies(timer plugins host)
