#include <mapsight/board/readings.hpp>
#include <mapsight/board/rules/moves.hpp>

#include "game.hpp"
namespace mapsight::board {
namespace {

const std::string still_water = "-- -- -- -- --";

/// The row that matters, under two that leave room for a fleet's badge.
Lines lane(const std::string& row) { return {still_water, still_water, row}; }

Game lane_game(const std::string& row, const std::string& keys = "") {
  return Game(map_from("layout: [" + still_water + ", " + still_water + ", " + row + "], " + keys));
}

TEST(Moves, OneThatIsRefusedIsSaidToBeAndUndone) {
  Game game = lane_game("SP -- ME -- --");
  game.see(lane("FL -- 2M -- --"));
  const Board& board = game.see(lane("FL -- 2M -- --"), {.moved = {"C3"}});
  ASSERT_TRUE(board.move_ignored);
  EXPECT_THAT(to_text(board), HasSubstr("the move from A3 to C3 was not made"));
  EXPECT_EQ(std::tuple(board.battles, board.moves, board.fleets[0].ammo), std::tuple(0, 0, full_ammo));
  EXPECT_FALSE(game.see(lane("-- -- FL -- --"), {.moved = {"C3"}}).move_ignored);
  EXPECT_EQ(std::tuple(board.battles, board.moves, board.fleets[0].ammo), std::tuple(1, 1, full_ammo - 1));
}

TEST(Moves, OneThatIsCutShortIsFoundOutEvenAFrameLate) {
  Game game = lane_game("SP -- -- -- ME", "ambush: true");
  game.see(lane("FL -- -- -- 2M"));
  View sailing = view_of(lane("-- FL -- -- 2M"));
  sailing.busy = "sailing";
  EXPECT_FALSE(game.see(sailing, {.moved = {"E3"}}).move_ignored);
  const Board& board = game.see(lane("-- -- FL -- 2M"));
  EXPECT_THAT(to_text(board), HasSubstr("the move from A3 to E3 was cut short on C3"));
  EXPECT_EQ(std::tuple(board.battles, board.moves), std::tuple(0, 1));
  EXPECT_EQ(game["E3"].code, "2M");
}

TEST(Moves, RefusalsTeachAStepLimit) {
  Game game = lane_game("SP -- -- -- --", "step_limit: 3");
  const Lines stuck = lane("FL -- -- -- --");
  game.see(stuck);
  EXPECT_EQ(game.see(stuck, {.moved = {"D3"}}).fleets[0].step_limit, 0) << "a click may simply be lost";
  EXPECT_EQ(game.see(stuck, {.moved = {"D3"}}).fleets[0].step_limit, 2);
  EXPECT_EQ(game.board.fleets[1].step_limit, 0) << "each fleet has its own";
}

TEST(Moves, RefusalsOfOneStepWithNoWayRoundTeachAWall) {
  Game game(map_from("layout: [-- ++ -- -- --, -- ++ -- -- --, SP -- -- -- --]"));
  const Lines stuck{"-- ++ -- -- --", "-- ++ -- -- --", "FL -- -- -- --"};
  game.see(stuck);
  const auto way = [&] { return check_move(game.board.map, state_of(game.board), at("B3")).way; };
  game.see(stuck, {.moved = {"B3"}});
  EXPECT_THAT(way(), ElementsAre(at("B3"))) << "a click may simply be lost";
  for (int i = 0; i < 4; ++i) game.see(stuck, {.moved = {"B3"}});
  EXPECT_THAT(way(), IsEmpty());
}

TEST(Moves, ACaughtFleetFightsWhereItIsWhicheverCellIsClicked) {
  Game game = lane_game("SP -- -- MS --", "spawns: [{battle: 0, siren: 1}], siren_moves: {every: [1]}");
  game.see(lane("FL -- -- SI --"), {.battles = 0});
  game.see(lane("-- FL -- -- --"), {.moved = {"B3"}});
  EXPECT_EQ(game["B3"].under, "SI");
  EXPECT_EQ(game.see(lane("-- FL -- -- --"), {.moved = {"D3"}}).battles, 1);
  EXPECT_EQ(std::pair(game["B3"].code, game["B3"].under), (std::pair<std::string, std::string>("FL", "")));
}

TEST(Moves, FollowAPortal) {
  Game game = lane_game("SP -- ++ -- --", "portals: [[B3, E3]]");
  game.see(lane("FL -- ++ -- --"));
  EXPECT_FALSE(game.see(lane("-- -- ++ -- ##"), {.moved = {"B3"}}).move_ignored);
  EXPECT_EQ(game["E3"].code, "FL");
}

TEST(Moves, AfterAnUnseenSwitchAreTheOtherFleets) {
  Game game = lane_game("SP -- ME -- SP");
  game.see(lane("FL -- 2M -- Fl"));
  const Board& board = game.see(lane("Fl -- FL -- --"), {.moved = {"C3"}});
  EXPECT_FALSE(board.move_ignored);
  EXPECT_EQ(board.battles, 1);
  EXPECT_THAT(board.fleets, ElementsAre(Fleet{1, at("A3"), Role::mob, 5}, Fleet{2, at("C3"), Role::boss, 4}));
}

TEST(Moves, TheFleetBarNamesTheFleetAndItsAmmo) {
  Game game = lane_game("SP -- -- -- SP", "step_limit: 2");
  game.options = {.boss_fleet = 1, .step_limits = {3, 4}};
  View view = view_of(lane("FL -- -- -- Fl"));
  view.readings.set(readings::fleet_number, 2);
  view.readings.set(readings::ammo, 3);
  EXPECT_THAT(game.see(view).fleets,
              ElementsAre(Fleet{1, at("E3"), Role::boss, 5, 3}, Fleet{2, at("A3"), Role::mob, 3, 4}));
}

TEST(Moves, AFleetInActionSharesItsCellUntilTheBattleIsOver) {
  Game game = lane_game("SP ME -- -- --");
  View fighting = view_of(lane("-- 1T -- -- --"));
  fighting.cells[11].readings.set(readings::fleet_in_action("FL"));
  EXPECT_EQ(game.see(fighting).battles, 0);
  EXPECT_EQ(std::pair(game["B3"].code, game["B3"].under), (std::pair<std::string, std::string>("FL", "1T")));
  EXPECT_EQ(game.see(lane("-- FL -- -- --")).battles, 1);
}

TEST(Battles, AreNotWonByADarkFrame) {
  Game game = lane_game("SP ME ME -- --");
  game.see(lane("FL 1L 2M -- --"));
  EXPECT_EQ(game.see(lane(still_water)).battles, 0);
  EXPECT_EQ(game.state(), lane("FL 1L 2M -- --"));
  EXPECT_EQ(game.see(lane("FL 1L 2M -- --")).battles, 0);
}

TEST(Battles, HealFromTheSpawnTable) {
  Game game =
      lane_game("SP ME ME ME MB",
                "spawns: [{battle: 0, enemy: 1}, {battle: 1, enemy: 1}, {battle: 2, enemy: 1}, {battle: 3, boss: 1}]");
  EXPECT_EQ(game.see(lane("FL -- -- 1L --")).battles, 0) << "two battles were won before, and left no trace";
  EXPECT_EQ(game.see(lane("-- -- -- FL BO"), {.moved = {"D3"}}).battles, 3);
  EXPECT_THAT(game.board.conflicts, IsEmpty());
}

TEST(Battles, GivenByTheCallerTellOfDecoysAndBouncingEnemies) {
  Game game = lane_game("SP ME -- -- --", "decoys: true, patrols: [[D3, E3]]");
  game.see(lane("FL 1L -- -- --"), {.battles = 0});
  EXPECT_EQ(game.see(lane("-- FL -- -- --"), {.moved = {"B3"}, .battles = 0}).fleets[0].ammo, full_ammo);
  game.see(lane("-- -- -- FL --"), {.moved = {"D3"}, .battles = 1});
  EXPECT_EQ(game.state(), lane("-- -- -- FL --"));
  EXPECT_EQ(state_of(game.board).patrols[0], std::nullopt);
}

TEST(Scenery, IsNoEvidenceAndFixedSirensNeedNone) {
  Game game = lane_game(
      "SP ME -- -- --",
      "spawns: [{battle: 0, enemy: 1, siren: 1}], covered: [B3], sirens: [C3], false_readings: [{cell: E3, code: SI}]");
  for (int i = 0; i < 3; ++i) game.see(lane("FL -- -- -- SI"), {.battles = 0});
  EXPECT_EQ(game.state(), lane("FL 0E SI -- --"));
  EXPECT_THAT(game.board.conflicts, IsEmpty());
}

}  // namespace
}  // namespace mapsight::board
