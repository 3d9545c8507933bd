#include <gmock/gmock.h>

#include "boards.hpp"
#include "simulation/foresight.hpp"
#include "simulation/tournament.hpp"

namespace mapsight::pathfind::test {
namespace {

board::Map map_of(const std::vector<std::string>& rows, std::vector<board::Spawn> spawns) {
  board::Map map = board_of(rows).map;
  map.spawns = std::move(spawns);
  return map;
}

board::Map crossroads() {
  return map_of(
      {"MB ME -- ME ME MB", "++ ME SP ++ ME ++", "ME -- ME MM ME MB"},
      {{.battle = 0, .enemy = 3}, {.battle = 1, .enemy = 2, .mystery = 1}, {.battle = 2, .enemy = 1, .boss = 1}});
}

TEST(Game, SpawnsFallUniformlyOnFreeCellsOfTheirKind) {
  const board::Map map = map_of({"ME ME SP ME ME MB MB"}, {{.battle = 0, .enemy = 2, .boss = 1}});
  std::array<int, 7> counts{};
  for (int seed = 0; seed < 2000; ++seed) {
    const Game game(map, {}, seed);
    ASSERT_EQ(cells_holding(game.sea(), Thing::enemy).size(), 2);
    for (int cell = 0; cell < 7; ++cell) counts[cell] += game.sea().cells[cell].hostile();
  }
  for (int cell = 0; cell < 7; ++cell) EXPECT_NEAR(counts[cell], cell == 2 ? 0 : 1000, cell == 2 ? 0 : 75) << cell;
}

TEST(Game, ShowsAPolicyNothingOfTheFuture) {
  // Every seed opens alike here, and differs only in where the boss and one enemy will come.
  const board::Map map =
      map_of({"MB ME MS SP MS ME MB"}, {{.battle = 0, .siren = 2}, {.battle = 1, .enemy = 1, .boss = 1}});
  const auto shown = [](const Game& game) {
    std::string text;
    const Sea sea = game.sea();
    for (const SeaCell& cell : sea.cells)
      text += cell.hostile() ? "!" : std::string(cell.code.begin(), cell.code.end());
    return text;
  };
  for (int seed = 1; seed < 20; ++seed) EXPECT_EQ(shown(Game(map, {}, seed)), shown(Game(map, {}, 0)));

  // So a policy picks the wrong side half the time, and meets the enemy half the time. Foresight meets only the enemy.
  const Seeds seeds{.count = 1000};
  EXPECT_NEAR(tally_policy(map, campaign_policy(), seeds).extra_fights, 1000, 70);
  EXPECT_NEAR(tally_foresight(map, seeds).extra_fights, 500, 50);
}

TEST(Game, CountsTheFightsAfterTheBossAppearsButItsOwn) {
  const board::Map map = map_of({"SP ME ME ME MB"}, {{.battle = 0, .enemy = 3}, {.battle = 1, .boss = 1}});
  const GameResult outcome = play(Game(map, {}, 1), {});
  EXPECT_TRUE(outcome.won);
  EXPECT_EQ(outcome.extra_fights, 2);
  EXPECT_EQ(outcome.cost, 4);
  EXPECT_EQ(fewest_extra_fights(Game(map, {}, 1)), 2);
}

TEST(Game, NoPolicyBeatsForesight) {
  int gained = 0;
  for (int seed = 0; seed < 300; ++seed) {
    const Game game(crossroads(), {}, seed);
    const int bound = fewest_extra_fights(game).value_or(1000);
    const int nearest = play(game, {}).extra_fights;
    const int looking_ahead = play(game, campaign_policy()).extra_fights;
    EXPECT_LE(bound, std::min(nearest, looking_ahead)) << seed;
    gained += nearest - looking_ahead;
  }
  EXPECT_GT(gained, 0);
}

TEST(Game, ThatCannotBeWonIsCountedApart) {
  const board::Map map = map_of({"SP ME ++ MB"}, {{.battle = 0, .enemy = 1}, {.battle = 1, .boss = 1}});
  const Comparison comparison{
      .seeds = {.count = 3},
      .players = {"nearest", "foresight"},
      .maps = {{"1-1", {tally_policy(map, {}, {.count = 3}), tally_foresight(map, {.count = 3})}}}};
  EXPECT_THAT(to_text(comparison), testing::ContainsRegex("unfinished games +3 +3\n"));
}

TEST(Game, NeedsAStartAndABoss) {
  EXPECT_THROW(Game(map_of({"ME MB"}, {{.boss = 1}}), {}, 1), Error);
  EXPECT_THROW(Game(map_of({"SP MB"}, {}), {}, 1), Error);
  EXPECT_THROW(Game(map_of({"SP ME"}, {{.boss = 1}}), {}, 1), Error);
}

}  // namespace
}  // namespace mapsight::pathfind::test
