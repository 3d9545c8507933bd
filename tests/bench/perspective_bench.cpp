// The published method, stage by stage, on the 1280x720 frames of the reference data and on the sample.

#include <mapsight/pictures.hpp>

#include "passes.hpp"
#include "support/paths.hpp"

namespace mapsight::bench {
namespace {

void run_perspective(benchmark::State& state, const std::vector<std::filesystem::path>& files) {
  std::vector<Request> requests;
  for (const std::filesystem::path& file : files) {
    if (!std::filesystem::exists(file)) return state.SkipWithError((file.string() + " is missing").c_str());
    requests.push_back({.inputs = {{"screenshot", Value::of(read_picture(file))}}});
  }
  count_stages(state, Pipeline::load(test::source_path("pipelines/azurlane/perspective.yaml")), requests);
  count_passes(state);  // the whole in processor time, which a busy machine does not stretch
}

void perspective_real(benchmark::State& state) {
  std::vector<std::filesystem::path> files;
  for (const std::string number : {"01", "03", "04", "25"}) {
    files.push_back(test::data_path("azurlane/frames/current-" + number + ".png"));
  }
  run_perspective(state, files);
}

void perspective_sample(benchmark::State& state) {
  run_perspective(state, {test::source_path("samples/azurlane/sweep/1.png")});
}

BENCHMARK(perspective_real)->Unit(benchmark::kMillisecond);
BENCHMARK(perspective_sample)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mapsight::bench
