// The speed of boards/tiles and boards/any on the reference pictures, cold and in a sequence.

#include <ctime>
#include <map>
#include <mapsight/types/image.hpp>
#include <mapsight/types/view.hpp>
#include <opencv2/imgproc.hpp>
#include <set>

#include "passes.hpp"
#include "support/host.hpp"
#include "support/paths.hpp"

namespace mapsight {
namespace {

std::set<std::filesystem::path> pictures_in(const std::string& folder) {
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(test::data_path(folder))) {
    if (entry.path().extension() == ".png" || entry.path().extension() == ".jpg") files.insert(entry.path());
  }
  return files;
}

/// In processor time.
double passes_of(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  return milliseconds / bench::pass_milliseconds();
}

using Timings = std::multimap<double, std::filesystem::path>;  // by passes

void count(benchmark::State& state, const Timings& timings) {
  if (timings.empty()) return state.SkipWithError("no picture was read");
  state.counters["median"] = std::next(timings.begin(), std::ssize(timings) / 2)->first;
  state.counters["worst"] = timings.rbegin()->first;
  state.SetLabel(timings.rbegin()->second.string());
}

/// The quicker of two runs, each in a sequence of its own.
double passes_of_next(std::array<Sequence, 2>& twice, const Value& frame) {
  return std::min(passes_of([&] { return twice[0].run(frame); }), passes_of([&] { return twice[1].run(frame); }));
}

/// In passes a megapixel, of which a smaller picture counts as one.
void first_frame(benchmark::State& state, const std::string& name, const std::string& folder) {
  const Pipeline pipeline = Pipeline::load(name);
  Timings timings;
  while (state.KeepRunning()) {
    for (const std::filesystem::path& file : pictures_in(folder)) {
      const Value picture = read_input(pipeline.inputs().front(), file);
      const auto run = [&] { return pipeline.run(picture); };
      const double megapixels = static_cast<double>(picture.as<Image>().pixels.total()) / 1e6;
      timings.emplace(std::min(passes_of(run), passes_of(run)) / std::max(megapixels, 1.0), file.filename());
    }
  }
  count(state, timings);
}

BENCHMARK_CAPTURE(first_frame, tiles, "boards/tiles", "tilemaps")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(first_frame, any, "boards/any", "boards")->Iterations(1)->Unit(benchmark::kSecond);

void later_frame(benchmark::State& state, const std::string& walk) {
  const Pipeline pipeline = Pipeline::load("boards/tiles", {.settings = {"steps=48"}});
  std::array<Sequence, 2> twice{Sequence(pipeline), Sequence(pipeline)};
  Timings timings;
  while (state.KeepRunning()) {
    const std::set<std::filesystem::path> files = pictures_in("sequences/" + walk);
    for (const std::filesystem::path& file : files) {
      const double passes = passes_of_next(twice, read_input(pipeline.inputs().front(), file));
      if (file != *files.begin()) timings.emplace(passes, file.filename());
    }
  }
  count(state, timings);
}

BENCHMARK_CAPTURE(later_frame, dungeon, "dungeon")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(later_frame, town, "pokemon-emerald")->Iterations(1)->Unit(benchmark::kSecond);

/// The picture with the middle of one cell pasted onto another that has a different code.
Image after_a_move(const Image& before, const View& view) {
  const auto middle = [](const ViewCell& cell) { return (cell.corners[0] + cell.corners[2]) / 2; };
  const ViewCell& to = view.cells[view.cells.size() / 2 + 2];
  const auto from = std::ranges::find_if(view.cells, [&](const ViewCell& cell) { return cell.code != to.code; });
  const int side = cvRound(0.8 * cv::norm(to.corners[1] - to.corners[0]));
  Image after{before.pixels.clone()};
  cv::getRectSubPix(before.pixels, {side, side}, middle(from != view.cells.end() ? *from : view.cells.front()),
                    after.pixels(cv::Rect(cv::Point(middle(to)) - cv::Point(side, side) / 2, cv::Size(side, side))));
  return after;
}

/// A reader that is trained on a few boards of a game reads each, and then that board after a move.
void next_board(benchmark::State& state, const std::string& game) {
  constexpr std::size_t most = 8;
  const test::Scratch scratch;
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::path& file : pictures_in("boards/" + game)) {
    const std::filesystem::path codes = std::filesystem::path(file).replace_extension(".txt");
    if (files.size() == most || !exists(codes)) continue;
    for (const std::filesystem::path& part : {files.emplace_back(file), codes}) copy(part, scratch.path());
  }
  const test::HostRun training =
      test::run_host({"train", "boards/any", ".", "--out", ".", "--folds", "2"}, scratch.path());
  if (training.status != 0) return state.SkipWithError(training.errors.c_str());
  const Pipeline pipeline = Pipeline::load(scratch.path() / "pipeline.yaml");
  Timings timings;
  while (state.KeepRunning()) {
    for (const std::filesystem::path& file : files) {
      const Value picture = read_input(pipeline.inputs().front(), file);
      std::array<Sequence, 2> twice{Sequence(pipeline), Sequence(pipeline)};
      if (twice[0].run(picture).status != Status::ok) continue;
      const Image next = after_a_move(picture.as<Image>(), twice[1].run(picture).get<View>("view"));
      timings.emplace(passes_of_next(twice, Value::of(next)), file.filename());
    }
  }
  count(state, timings);
}

BENCHMARK_CAPTURE(next_board, chess, "chess")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(next_board, sudoku, "sudoku")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(next_board, wordfeud, "wordfeud")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(next_board, inertia, "inertia")->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace mapsight
