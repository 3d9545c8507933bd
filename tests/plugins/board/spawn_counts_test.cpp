#include "game.hpp"
#include "tracking/census.hpp"

namespace mapsight::board {
namespace {

Game two_battles() {
  return Game({"ME ME ME MB", "SP ME ++ MB"},
              {{.battle = 0, .enemy = 1}, {.battle = 1, .enemy = 2}, {.battle = 2, .boss = 1}});
}

/// The likeliest first, and without those that only a misreading could hide.
Lines suspects_of(const Board& board) {
  Lines lines;
  for (const Suspect& suspect : board.suspects) {
    if (suspect.chance > 0.1) lines.push_back(cell_name(suspect.cell));
  }
  return lines;
}

TEST(SpawnCounts, ALoneViewGivesTheLeastBattlesThatExplainIt) {
  EXPECT_EQ(two_battles().see({"1L -- -- --", "FL -- ++ --"}).battles, 0);
  EXPECT_EQ(two_battles().see({"-- 1L 2M --", "FL -- ++ --"}).battles, 1);
  EXPECT_EQ(two_battles().see({"-- -- 1L BO", "FL -- ++ --"}).battles, 2);
  EXPECT_EQ(two_battles().see({"-- -- -- BO", "FL -- ++ --"}).battles, 3) << "all three enemies are gone";
}

TEST(SpawnCounts, HiddenCellsAreEmptyWhenNothingIsMissing) {
  Game game = two_battles();
  game.see({"## ## 1L ##", "FL -- ++ --"}, {.battles = 0});
  EXPECT_THAT(game.state(), ElementsAre("-- -- 1L --", "FL -- ++ --"));
  EXPECT_EQ(game["A1"].knowledge, Knowledge::inferred);
}

TEST(SpawnCounts, CellsUnreadForLongerAreLikelier) {
  Game game = two_battles();
  game.see({"## -- -- --", "FL 1L ++ --"});
  game.see({"## ## 2M --", "-- FL ++ --"});
  EXPECT_THAT(suspects_of(game.board), ElementsAre("A1", "B1"));
  EXPECT_GT(game.board.suspects[0].chance, game.board.suspects[1].chance);
  EXPECT_THAT(game.state(), ElementsAre("?? ?? 2M --", "-- FL ++ --"));
}

TEST(SpawnCounts, ABossWithOnePlaceLeftIsInferredUntilThatIsSeen) {
  Game game = two_battles();
  game.see({"1L -- -- ##", "FL -- ++ --"}, {.battles = 2});
  EXPECT_EQ(game["D1"].code, "BO");
  EXPECT_EQ(game["D1"].knowledge, Knowledge::inferred);
  EXPECT_EQ(game.see({"1L -- -- --", "-- FL ++ --"}).battles, 2);
  EXPECT_EQ(game["D1"].code, "--");
}

TEST(SpawnCounts, ABossBeforeItsTimeIsKeptAndReported) {
  Game game = two_battles();
  const Board& board = game.see({"1L -- -- BO", "FL -- ++ --"}, {.battles = 0});
  EXPECT_EQ(game["D1"].code, "BO");
  EXPECT_THAT(to_text(board), HasSubstr("conflict: BO at D1: one boss more than the spawn table gives by battle 0"));
}

TEST(SpawnCounts, ABattleSendsTheCameraBackToTheSpawnCells) {
  Game game({"SP ME -- -- -- -- -- MB", "-- -- -- -- -- -- -- --", "-- -- -- -- -- -- -- --"},
            {{.battle = 0, .enemy = 1}, {.battle = 1, .boss = 1}});
  const std::string water = "-- -- -- --";
  game.see(view_of({water, water, water}, "rtb"));
  EXPECT_THAT(game.see(view_of({"FL 1L -- --", water, water}, "ltb")).camera.stops, IsEmpty());
  const Board& board = game.see(view_of({"-- FL -- --", water, water}, "ltb"));
  EXPECT_THAT(suspects_of(board), ElementsAre("H1"));
  EXPECT_GT(board.suspects[0].chance, 0.95);
  ASSERT_EQ(board.camera.stops.size(), 1);
  EXPECT_GE(board.camera.stops[0].cell.col, at("G1").col);
}

TEST(SpawnCounts, NoEnemyIsCertainWhileBattlesAreUncounted) {
  const Lines view{"## -- -- BO", "FL -- ++ --"};
  Game game = two_battles();
  EXPECT_THAT(suspects_of(game.see(view)), ElementsAre("A1"));
  EXPECT_LT(game.board.suspects[0].chance, 0.75);
  EXPECT_GT(two_battles().see(view, {.battles = 2}).suspects[0].chance, 0.85);
  EXPECT_EQ((two_battles().see(view, {.battles = 2}).state[at("A1")].code), "0E");
}

TEST(SpawnCounts, WarnOfWhatIsDueAndHasNowhereToHide) {
  EXPECT_THAT(unmet_spawns(two_battles().see({"-- -- -- BO", "FL -- ++ --"}, {.battles = 2})),
              ElementsAre(HasSubstr("1 enemy")));
  EXPECT_THAT(unmet_spawns(two_battles().see({"1L -- -- --", "FL -- ++ --"}, {.battles = 2})),
              ElementsAre(HasSubstr("1 boss")));
  EXPECT_THAT(unmet_spawns(two_battles().see({"## ## -- --", "FL -- ++ --"})), IsEmpty());
  EXPECT_THAT(unmet_spawns(two_battles().see({"1L -- -- ##", "FL -- ++ --"}, {.battles = 2})), IsEmpty());
}

}  // namespace
}  // namespace mapsight::board
