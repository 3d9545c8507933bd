// A whole frame through auto.yaml, grid and cells, stage by stage, on real frames at 720p and on the sample.

#include <mapsight/pictures.hpp>

#include "passes.hpp"
#include "support/labels.hpp"
#include "support/paths.hpp"
#include "support/perturb.hpp"

namespace mapsight::bench {
namespace {

Request cold_frame(Image image) { return {.inputs = {{"screenshot", Value::of(std::move(image))}}}; }

void cells_real(benchmark::State& state, bool in_sequence) {
  if (!std::filesystem::exists(test::data_path(""))) return state.SkipWithError("the reference data is missing");
  std::vector<Request> requests;
  for (const test::Label& label : test::labels()) {
    if (label.score_objects) requests.push_back(cold_frame(test::with_height(test::screenshot(label.file), 720)));
  }
  count_stages(state, Pipeline::load("azurlane/auto"), requests, in_sequence);
}

void cells_sample(benchmark::State& state) {
  const Request request = cold_frame(read_picture(test::source_path("samples/azurlane/codes.png")));
  count_stages(state, Pipeline::load("azurlane/auto"), {&request, 1});
}

BENCHMARK_CAPTURE(cells_real, cold, false)->Unit(benchmark::kMillisecond)->MinTime(3);
BENCHMARK_CAPTURE(cells_real, in_sequence, true)->Unit(benchmark::kMillisecond)->MinTime(3);
BENCHMARK(cells_sample)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mapsight::bench
