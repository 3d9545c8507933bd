#include "passes.hpp"
#include "support/painter.hpp"

namespace mapsight {
namespace {

void draw_random_scene(benchmark::State& state) {
  const render::Painter& painter = test::painter();
  int seed = 0;
  while (state.KeepRunning()) benchmark::DoNotOptimize(painter.draw(render::random_scene(painter.art(), seed++)));
  bench::count_passes(state);
}

BENCHMARK(draw_random_scene)->Iterations(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mapsight
