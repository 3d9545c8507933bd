// The speed of boards/any, and its accuracy on drawn boards.

#include <mapsight/types/image.hpp>
#include <mapsight/types/view.hpp>

#include "passes.hpp"
#include "support/drawn_boards.hpp"

namespace mapsight {
namespace {

/// Two boards of each style, each in a square picture of range(0) pixels a side.
void find_any_board(benchmark::State& state) {
  const auto side = static_cast<int>(state.range(0));
  std::vector<Request> requests;
  for (unsigned seed = 0; seed < 2 * test::board_styles; ++seed) {
    test::BoardScene scene = test::random_board(seed);
    const double zoom = static_cast<double>(side) / scene.picture.width;
    scene.homography = cv::Matx33d::diag({zoom, zoom, 1}) * scene.homography;
    scene.picture = {side, side};
    requests.push_back({.inputs = {{"picture", Value::of(Image{draw_board(scene)})}}});
  }
  bench::count_stages(state, Pipeline::load("boards/any"), requests);
}

BENCHMARK(find_any_board)->Arg(500)->Arg(1000)->Arg(2000)->Iterations(36)->Unit(benchmark::kMillisecond);

/// Counts the boards whose worst corner is within 0.05 of a cell, is farther off, and so on.
void corners_of_drawn_boards(benchmark::State& state) {
  const Pipeline on_cells = Pipeline::load("boards/any");
  const Pipeline on_points = Pipeline::load("boards/any", {.settings = {"points=true"}});
  for (const char* outcome : {"within", "farther", "wrong size", "refused"}) state.counters[outcome] = 0;
  for (unsigned seed = 0; state.KeepRunning(); ++seed) {
    const test::BoardScene scene = test::random_board(seed);
    const Pipeline& pipeline = scene.style == test::BoardStyle::stones ? on_points : on_cells;
    const Result result = pipeline.run(Value::of(Image{draw_board(scene)}));
    if (result.status != Status::ok) {
      state.counters["refused"] += 1;
    } else if (const double error = corner_error(scene, result.get<View>("view").lattice); std::isinf(error)) {
      state.counters["wrong size"] += 1;
    } else {
      state.counters[error <= 0.05 ? "within" : "farther"] += 1;
      state.counters["worst"] = std::max(state.counters["worst"].value, error);
    }
  }
}

BENCHMARK(corners_of_drawn_boards)->Iterations(500)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mapsight
