// The speed of boards/tiles and boards/any on the reference pictures, cold and in a sequence.

#include <ctime>
#include <mapsight/types/image.hpp>
#include <set>

#include "passes.hpp"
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

void count(benchmark::State& state, std::vector<double> passes) {
  std::ranges::sort(passes);
  state.counters["median"] = passes[passes.size() / 2];
  state.counters["worst"] = passes.back();
}

/// In passes a megapixel, of which a smaller picture counts as one.
void first_frame(benchmark::State& state, const std::string& name, const std::string& folder) {
  const Pipeline pipeline = Pipeline::load(name);
  std::vector<double> passes;
  while (state.KeepRunning()) {
    for (const std::filesystem::path& file : pictures_in(folder)) {
      const Value picture = read_input(pipeline.inputs().front(), file);
      const auto run = [&] { return pipeline.run(picture); };
      const double megapixels = static_cast<double>(picture.as<Image>().pixels.total()) / 1e6;
      passes.push_back(std::min(passes_of(run), passes_of(run)) / std::max(megapixels, 1.0));
    }
  }
  count(state, passes);
}

BENCHMARK_CAPTURE(first_frame, tiles, "boards/tiles", "tilemaps")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(first_frame, any, "boards/any", "boards")->Iterations(1)->Unit(benchmark::kSecond);

void later_frame(benchmark::State& state, const std::string& walk) {
  const Pipeline pipeline = Pipeline::load("boards/tiles", {.settings = {"steps=48"}});
  std::array<Sequence, 2> twice{Sequence(pipeline), Sequence(pipeline)};
  std::vector<double> passes;
  while (state.KeepRunning()) {
    for (const std::filesystem::path& file : pictures_in("sequences/" + walk)) {
      const Value picture = read_input(pipeline.inputs().front(), file);
      passes.push_back(
          std::min(passes_of([&] { return twice[0].run(picture); }), passes_of([&] { return twice[1].run(picture); })));
    }
  }
  count(state, {passes.begin() + 1, passes.end()});
}

BENCHMARK_CAPTURE(later_frame, dungeon, "dungeon")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(later_frame, town, "pokemon-emerald")->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace mapsight
