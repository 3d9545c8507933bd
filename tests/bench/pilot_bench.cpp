// The pilot's time, and its results over many practice games with no pixels.
//
// MAPSIGHT_CHAPTERS may name a chapter file or a folder of them, such as the importer's, to play in place of the
// campaign. With MAPSIGHT_MAP only that map is played, and each step is printed.

#include <iostream>

#include "passes.hpp"
#include "support/practice.hpp"

namespace mapsight::bench {
namespace {

std::string variable(const char* name) { return std::getenv(name) != nullptr ? std::getenv(name) : ""; }

std::set<std::filesystem::path> chapter_files() {
  const std::filesystem::path given = variable("MAPSIGHT_CHAPTERS");
  if (std::filesystem::is_regular_file(given)) return {std::filesystem::absolute(given)};
  std::set<std::filesystem::path> files;
  for (const std::filesystem::path& file :
       std::filesystem::directory_iterator(given.empty() ? test::source_path("pipelines/azurlane") : given)) {
    if (file.extension() == ".yaml" && read_yaml(file).find("maps") != nullptr) files.insert(absolute(file));
  }
  return files;
}

void add_up(benchmark::UserCounters& counters, const pilot::PracticeGame& game) {
  const pilot::Tally& tally = game.tally();
  counters["games"] += 1;
  counters["cleared"] += game.cleared() ? 1 : 0;
  counters["by_boss_fleet"] += game.cleared() && &game.state().fleet() == &game.state().fleets.back() ? 1 : 0;
  counters["frames"] += tally.frames;
  counters["gestures"] += tally.taps + tally.swipes;
  counters["while_busy"] += tally.while_busy;
  counters["refused"] += tally.refused;
  counters["off_the_map"] += tally.on_hud + tally.off_screen;
}

/// One game on each map, each with a seed of its own.
void games(benchmark::State& state, bool with_layout, double misread) {
  const Pipeline explorer = test::blind_pilot("azurlane/explore", {});
  const std::string only = variable("MAPSIGHT_MAP");
  for ([[maybe_unused]] const auto iteration : state) {
    for (const std::filesystem::path& file : chapter_files()) {
      int seed = 0;
      const Node chapter = read_yaml(file);
      for (const Node::Entry& entry : chapter.find("maps")->entries) {
        if (++seed; !only.empty() && entry.key != only) continue;
        const Pipeline known = test::blind_pilot(file.string(), {.map = entry.key});
        test::BlindGame blind(test::map_of(known), seed);
        blind.misread = misread;
        blind.log = only.empty() ? nullptr : &std::cout;
        Sequence pilot(with_layout ? known : explorer);
        const pilot::Action last = blind.play(pilot);
        add_up(state.counters, blind.game);
        if (!blind.game.cleared()) std::cout << file.stem().string() << ' ' << entry.key << ": " << to_text(last);
      }
    }
  }
}

BENCHMARK_CAPTURE(games, with_layout, true, 0)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(games, misread, true, 0.01)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(games, explored, false, 0)->Iterations(1)->Unit(benchmark::kSecond);

/// The mean time of the stages that play=true adds or changes, over the frames of a game on each chapter's last map.
void stages(benchmark::State& state) {
  std::map<std::string, double> milliseconds;
  int frames = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (int chapter = 1; chapter <= 16; ++chapter) {
      const Pipeline known =
          test::blind_pilot(cv::format("azurlane/chapter-%02d", chapter), {.map = std::to_string(chapter) + "-4"});
      test::BlindGame blind(test::map_of(known), chapter);
      for (Sequence pilot(known); !blind.game.cleared() && blind.game.tally().frames < 1000; blind.last = {}) {
        blind.step(pilot);
        for (const StageRun& stage : blind.last.stages) milliseconds[stage.name] += stage.milliseconds;
        frames += blind.last.stages.empty() ? 0 : 1;
      }
    }
  }
  const double pass = pass_milliseconds();
  for (const auto& [stage, total] : milliseconds) state.counters[stage + "_passes"] = total / frames / pass;
}

BENCHMARK(stages)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace mapsight::bench
