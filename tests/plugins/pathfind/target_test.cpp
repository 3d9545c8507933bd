#include <gmock/gmock.h>

#include "boards.hpp"
#include "targets/lookahead.hpp"

namespace mapsight::pathfind::test {
namespace {

std::string chosen(const board::Board& board, const Policy& policy = campaign_policy()) {
  const Plan plan = make_plan(board, policy);
  return plan.goal ? cell_name(*plan.goal) : "none";
}

double fights_after(const board::Board& board, const std::string& target) {
  const Sea sea = chart(board, state_of(board), {});
  const int cell = sea.number(at(target));
  return Lookahead(sea).fights_after({.end = cell, .fleet = cell});
}

TEST(Target, SpendsTheLastBattleOnTheEnemyThatWouldBlockTheBoss) {
  board::Board board = board_of({"1L FL -- -- 2M MB"});
  board.map.spawns = {{.battle = 0, .enemy = 2}, {.battle = 1, .boss = 1}};
  const Plan plan = make_plan(board, campaign_policy());
  EXPECT_EQ(plan.reason,
            "the 2M enemy on E1 is the likeliest to block the boss, due in 1 battle: "
            "after it 0.00 fights are expected on the way there, against 1.00 after A1");
  EXPECT_EQ(chosen(board, {}), "A1");
}

TEST(Target, AllowsForSpawnsStillToCome) {
  // Either enemy leaves the way open now, but only from A3 does it stay open when C1 is filled.
  board::Board board = board_of({"FL 1L ME MB", "-- ++ ++ --", "1L -- -- --"});
  board.map.spawns = {{.battle = 0, .enemy = 2}, {.battle = 1, .boss = 1}};
  EXPECT_EQ(chosen(board), "B1");
  board.map.spawns[1].enemy = 1;
  EXPECT_EQ(chosen(board), "A3");
}

TEST(Lookahead, EstimatesTheChanceOfABlock) {
  board::Board board = board_of({"ME ME ME FL 1L ME MB"});
  board.map.spawns = {{.battle = 0, .enemy = 1}, {.battle = 1, .enemy = 1, .boss = 1}, {.battle = 2, .enemy = 3}};
  EXPECT_EQ(fights_after(board, "E1"), 0.25) << "one of four cells, and nothing after the boss counts";
  EXPECT_EQ(fights_after(board_of({"MB 1L 1L FL 1L MB"}), "E1"), 1) << "two fights or none";
}

TEST(Lookahead, PutsMissingEnemiesOnUnseenCells) {
  board::Board board = board_of({"ME FL 1L ME MB"});
  board.map.spawns = {{.battle = 0, .enemy = 2}, {.battle = 1, .boss = 1}};
  EXPECT_EQ(fights_after(board, "C1"), 0);
  board.state[at("D1")].code = "??";
  EXPECT_EQ(fights_after(board, "C1"), 1);
}

TEST(Lookahead, SpendsTheBattlesThatAreLeft) {
  board::Board board = board_of({"1L FL 1L 1L 1L MB"});
  for (const int battles : {1, 2, 3}) {
    board.map.spawns = {{.battle = 0, .enemy = 4}, {.battle = battles, .boss = 1}};
    EXPECT_EQ(fights_after(board, "C1"), 3 - battles);
    EXPECT_EQ(fights_after(board, "A1"), 4 - battles);
  }
}

TEST(Lookahead, KeepsAGateShutWhoseKeyHasNotSpawned) {
  board::Board board = board_of({"ME 1L 1L FL -- MB"});
  board.map.gates = {{.cells = {at("E1")}, .opened_by = {at("A1")}}};
  board.map.spawns = {{.battle = 0, .enemy = 2}, {.battle = 2, .boss = 1}};
  EXPECT_EQ(fights_after(board, "C1"), 1);
}

TEST(Lookahead, GivesNoEstimatePastItsLimit) {
  board::Board board = board::starting_board({.layout = {129, 1}});
  for (const CellIndex cell : board.state.places()) put(board, cell, "1L");
  put(board, {0, 0}, "FL");
  put(board, {128, 0}, "MB");
  EXPECT_EQ(make_plan(board, campaign_policy()).expected_extra_fights, std::nullopt);
  for (int col = 2; col < 125; ++col) put(board, {col, 0}, col == 2 ? "--" : "ME");
  EXPECT_EQ(make_plan(board, campaign_policy()).expected_extra_fights, 3);
}

TEST(Target, PrefersAGatesKeyAndShunsAPortalWithNoWayBack) {
  board::Board gated = board_of({"1L -- -- FL -- MB", "++ ++ ++ 1L ++ ++"});
  gated.map.gates = {{.cells = {at("E1")}, .opened_by = {at("A1")}}};
  EXPECT_EQ(chosen(gated), "A1");

  board::Board trap = board_of({"MB -- 1L -- -- -- FL -- ++ -- MY"});
  trap.map.portals = {{at("H1"), at("J1")}};
  EXPECT_EQ(chosen(trap), "C1");
}

TEST(Target, FollowsTheAuthorsPriorities) {
  board::Board board = board_of({"1L 3M 2C SI MY AM", "FL -- -- -- -- --"});
  EXPECT_EQ(chosen(board, {}), "A1");
  EXPECT_EQ(chosen(board, {.sizes = {{"3", 5}}}), "B1");
  EXPECT_EQ(chosen(board, {.sizes = {{"3", 5}}, .hulls = {{"C", 6}}}), "C1");
  EXPECT_EQ(chosen(board, {.sizes = {{"3", 5}}, .travel = 6}), "A1");
  EXPECT_EQ(chosen(board, {.siren = 1}), "D1");
  EXPECT_EQ(chosen(board, {.mystery = 1}), "E1");
  EXPECT_EQ(chosen(board, {.ammo = 1}), "F1");
  board.map.layout[at("A1")].weight = 1;
  EXPECT_EQ(chosen(board, {}), "B1");
}

TEST(Target, FightsThroughToWhatIsWorthIt) {
  const board::Board board = board_of({"1L FL -- 1L SI"});
  EXPECT_EQ(chosen(board, {.siren = 999}), "A1");
  EXPECT_EQ(names(make_plan(board, {.siren = 1001}).blockers), "D1");
}

TEST(Target, IsTheBossUnlessSomethingIsToGoBeforeIt) {
  const board::Board board = board_of({"MY FL 1L BO MY"});
  EXPECT_EQ(make_plan(board, campaign_policy()).reason, "the boss is on D1, behind 1 blocker");
  EXPECT_EQ(chosen(board, {.before_boss = {TargetKind::mystery}}), "A1");
  EXPECT_EQ(chosen(board_of({"FL BO MY"}), {.before_boss = {TargetKind::mystery}}), "B1") << "the boss ends the map";
}

TEST(Target, LooksForABossThatIsDue) {
  board::Board board = board_of({"MB FL 1L", "++ -- MB"});
  board.map.spawns = {{.battle = 1, .boss = 1}};
  board.state[at("C2")].code = "??";
  EXPECT_EQ(chosen(board), "C1");
  board.battles = 1;
  EXPECT_EQ(chosen(board), "C2");
}

TEST(Target, SaysWhyThereIsNone) {
  EXPECT_EQ(make_plan(board_of({"FL ME"}), {}).reason, "the board holds nothing to fight");
  EXPECT_THAT(make_plan(board_of({"FL ++ 1L"}), {}).reason, testing::HasSubstr("cut C1 off"));
  const Plan walled = make_plan(board_of({"FL ++ BO"}), {});
  EXPECT_FALSE(walled.reachable);
  EXPECT_THAT(walled.reason, testing::StartsWith("the boss cannot be reached"));
}

TEST(Target, IsFoundOnTheLargestBoard) {
  board::Board board = board::starting_board({.layout = {256, 256}});
  for (const CellIndex cell : board.state.places()) put(board, cell, (cell.col + cell.row) % 3 == 0 ? "1L" : "ME");
  put(board, at("A1"), "FL");
  put(board, {255, 255}, "MB");
  board.map.spawns = {{.battle = 1, .enemy = 1000, .boss = 1}};
  EXPECT_TRUE(make_plan(board, campaign_policy()).reachable);
}

}  // namespace
}  // namespace mapsight::pathfind::test
