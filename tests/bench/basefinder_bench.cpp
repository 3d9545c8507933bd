// The base finder's speed. All but `decode_square` need the reference data.

#include <mapsight/basefinder/scenario.hpp>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <opencv2/imgproc.hpp>

#include "design/ground.hpp"
#include "design/placement.hpp"
#include "embedding/codes.hpp"
#include "jump/solve_scenario.hpp"
#include "maze/moving_ai.hpp"
#include "maze/path_mask.hpp"
#include "passes.hpp"
#include "search/shortest_paths.hpp"
#include "support/basefinder_runs.hpp"
#include "support/paths.hpp"

namespace mapsight::bench {
namespace {

using namespace basefinder;

const std::filesystem::path orbital_base = test::data_path("basefinder/orbitalmap.png");
const std::filesystem::path orbital_maze = test::data_path("basefinder/orbitalmaze.png");

bool lacks_data(benchmark::State& state) {
  if (!std::filesystem::exists(test::data_path(""))) state.SkipWithError("the reference data is missing");
  return state.error_occurred();
}

/// From the two decoded pictures to the solution's picture: mask, search, embed, decode, trace and draw.
void orbital_in_memory(benchmark::State& state) {
  if (lacks_data(state)) return;
  const cv::Mat3b base = read_picture(orbital_base).pixels;
  const cv::Mat3b maze = read_picture(orbital_maze).pixels;
  const cv::Point start(328, 451);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(likelier_path_pixel(maze, {}, start));
    const cv::Mat3b embedded = embed(base, shortest_paths(path_mask(maze, {}, start), start), Walls::sealed);
    const Distances decoded = decode(embedded, start);
    benchmark::DoNotOptimize(paint_path(embedded, path_to(decoded, decoded.farthest.position), {0, 0, 255}));
  }
  count_passes(state);
}

/// Reads two pictures, runs the pipeline and writes two, all on one thread.
void orbital_with_files(benchmark::State& state) {
  if (lacks_data(state)) return;
  const Pipeline pipeline = test::basefinder_pipeline("find-base", {"start=[328,451]"});
  while (state.KeepRunning()) {
    const test::Scratch out;
    const Result result = pipeline.run(test::request_on(pipeline, {orbital_base, orbital_maze}));
    for (const char* name : {"greyed.png", "solution.png"})
      write_picture(out.path() / name, test::saved_picture(result, name));
  }
  count_passes(state);
}

/// A whole scenario from nothing but the parsed map, so packing, scanning and landmarks are all included.
void routes(benchmark::State& state, const std::string& name) {
  if (lacks_data(state)) return;
  const std::string file = test::data_path("movingai/" + name + ".map");
  const MovingAiMap map = parse_map(read_file(file), name);
  const Scenario scenario = parse_scenario(read_file(file + ".scen"), name);
  while (state.KeepRunning()) benchmark::DoNotOptimize(pathfind::jump::solve_scenario(map, scenario));
  using Counter = benchmark::Counter;
  state.counters["per_route"] = {static_cast<double>(scenario.queries.size()),
                                 Counter::kIsIterationInvariantRate | Counter::kInvert};
  count_passes(state);
}

/// decode.yaml on a picture that is all maze: an open field, or one corridor that winds through half its pixels.
void decode_square(benchmark::State& state, bool winding) {
  const auto side = static_cast<int>(state.range());
  cv::Mat1b open(side, side, 255);
  for (int y = 1; winding && y < side; y += 2) open(cv::Rect(y / 2 % 2, y, side - 1, 1)) = 0;
  const Image embedded{embed(cv::Mat3b::zeros(side, side), shortest_paths(open, {0, 0}), Walls::sealed)};
  const Pipeline pipeline = test::basefinder_pipeline("decode", {"start=[0,0]"});
  const Request request{.inputs = {{"embedded", Value::of(embedded)}}, .files = true};
  while (state.KeepRunning()) benchmark::DoNotOptimize(pipeline.run(request));
  using Counter = benchmark::Counter;
  state.counters["per_pixel"] = {1.0 * side * side, Counter::kIsIterationInvariantRate | Counter::kInvert};
}

/// Four bases on losttemple, enlarged to a given side: by way of the coarse graph, or on the whole grid.
void spread(benchmark::State& state, std::size_t largest_whole) {
  if (lacks_data(state)) return;
  const auto side = static_cast<int>(state.range());
  cv::Mat1b open = component_of(parse_map(read_file(test::data_path("movingai/losttemple.map")), "").land, {});
  cv::resize(open, open, {side, side}, 0, 0, cv::INTER_NEAREST);
  while (state.KeepRunning()) {
    GridGraph grid(open);
    state.counters["distance"] = grid.distance(spread_bases(grid, grid.vertices(open), 4, 8, largest_whole).closest);
    state.counters["searches"] = grid.searches();
  }
  count_passes(state);
}

/// fair.yaml, with its balance report.
void fair(benchmark::State& state) {
  if (lacks_data(state)) return;
  while (state.KeepRunning())
    benchmark::DoNotOptimize(test::run_basefinder("fair", {test::data_path("movingai/losttemple.map")}));
  count_passes(state);
}

BENCHMARK(fair)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(spread, coarse, largest_searched_whole)->Arg(2048)->Arg(8192)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(spread, whole, max_analysed_pixels)->Arg(2048)->Unit(benchmark::kMillisecond);
BENCHMARK(orbital_in_memory)->Unit(benchmark::kMillisecond);
BENCHMARK(orbital_with_files)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(routes, brc202d, "brc202d")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(routes, Aftershock, "Aftershock")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(decode_square, open, false)->Arg(2500)->Arg(5000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(decode_square, winding, true)->Arg(2500)->Arg(5000)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mapsight::bench
