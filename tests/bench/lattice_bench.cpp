// The grid of auto.yaml, searched for and tracked, on the frames of the reference data scaled to 720 high.

#include <mapsight/pictures.hpp>

#include "passes.hpp"
#include "support/grid.hpp"
#include "support/perturb.hpp"

namespace mapsight::bench {
namespace {

/// The sample stands in where the reference data is absent.
const std::vector<Request>& grid_requests() {
  static const std::vector<Request> requests = [] {
    if (!std::filesystem::exists(test::data_path(""))) {
      return std::vector{test::grid_request(read_picture(test::source_path("samples/azurlane/7-2.png")).pixels)};
    }
    std::vector<Request> all;
    for (const test::Label& label : test::labels()) {
      all.push_back(test::grid_request(test::with_height(test::screenshot(label.file), 720).pixels));
    }
    return all;
  }();
  return requests;
}

void lattice_stages(benchmark::State& state) { count_stages(state, test::auto_pipeline(), grid_requests()); }

/// Each frame in turn, so that none is in the cache. A tracked frame follows itself; a pan costs the same.
void lattice_grid(benchmark::State& state, bool tracked) {
  const std::vector<Request>& requests = grid_requests();
  std::vector<Sequence> sequences(requests.size(), Sequence(test::auto_pipeline()));
  for (std::size_t i = 0; i < requests.size(); ++i) sequences[i].run(requests[i]);
  while (state.KeepRunningBatch(std::ssize(requests))) {
    for (std::size_t i = 0; i < requests.size(); ++i) {
      benchmark::DoNotOptimize(tracked ? sequences[i].run(requests[i]) : test::auto_pipeline().run(requests[i]));
    }
  }
  count_passes(state);
}

BENCHMARK_CAPTURE(lattice_grid, cold, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(lattice_grid, tracked, true)->Unit(benchmark::kMillisecond);
BENCHMARK(lattice_stages)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mapsight::bench
