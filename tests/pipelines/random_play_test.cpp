#include "support/random_play.hpp"

#include <gtest/gtest.h>

namespace mapsight::test {
namespace {

std::vector<board::Map> maps_in(const std::filesystem::path& file) {
  std::vector<board::Map> maps;
  const Node chapter = read_yaml(file);
  for (const Node::Entry& entry : chapter.find("maps")->entries) {
    board::Findings findings;
    maps.push_back(read_map(*entry.value.find("board"), findings));
    maps.back().name = entry.key;
  }
  return maps;
}

/// A map for each mechanic. With MAPSIGHT_CHAPTER naming a chapter file, such as the importer's, the maps are its own.
std::vector<board::Map> maps_to_play() {
  const char* other = std::getenv("MAPSIGHT_CHAPTER");
  return maps_in(other != nullptr ? other : source_path("tests/pipelines/mechanics.yaml"));
}

PlayTally play_all(PlayOptions options, int seeds) {
  options.verbose = std::getenv("MAPSIGHT_VERBOSE") != nullptr;
  PlayTally total;
  int seed = 0;
  for (const board::Map& map : maps_to_play()) {
    PlayTally tally;
    for (int i = 0; i < seeds; ++i) tally += RandomPlay(map, ++seed, options).play();
    if (tally.as_far_as_shown < tally.steps)
      std::cout << map.name << ": wrong in " << tally.steps - tally.as_far_as_shown << '\n';
    total += tally;
  }
  std::cout << total.steps << " steps, " << total.exact << " exact, " << total.as_far_as_shown
            << " right where uncovered; " << total.views << " views; " << total.routes << " routes, "
            << total.contested_routes << " past a hostile, " << total.blind_routes << " blind\n";
  EXPECT_GT(total.routes, total.steps / 4);
  EXPECT_GT(total.contested_routes, total.routes / 20);
  return total;
}

TEST(RandomPlay, TheBoardStaysTrueThroughWrongReadings) {
  const PlayTally tally = play_all({}, 4);
  EXPECT_GE(tally.as_far_as_shown, 0.99 * tally.steps);
  EXPECT_LE(tally.blind_routes, tally.contested_routes / 25);
}

TEST(RandomPlay, AndWithNone) {
  const PlayTally tally = play_all({.misread = 0}, 2);
  EXPECT_GE(tally.as_far_as_shown, 0.99 * tally.steps);
  EXPECT_LE(tally.blind_routes, tally.contested_routes / 25);
}

// A caller who reports nothing leaves fights on covered cells with no trace.
TEST(RandomPlay, AndMostlyWithNoMoveReported) {
  const PlayTally tally = play_all({.reports_moves = false}, 2);
  EXPECT_GE(tally.as_far_as_shown, 0.95 * tally.steps);
  EXPECT_LE(tally.blind_routes, tally.contested_routes / 15);
}

}  // namespace
}  // namespace mapsight::test
