#include <gmock/gmock.h>

#include "boards.hpp"

namespace mapsight::pathfind::test {
namespace {

using testing::HasSubstr;

/// The goal, and the number of the fleet that is sent. FL is fleet 1, the mob fleet.
std::string order_for(const board::Board& board, const Policy& policy = campaign_policy()) {
  const Plan plan = make_plan(board, policy, {}, Mover::roles);
  return (plan.goal ? cell_name(*plan.goal) : "none") + " by " + std::to_string(plan.fleet);
}

TEST(Roles, TheMobFleetFightsAndClearsTheBossFleetsWay) {
  EXPECT_EQ(order_for(board_of({"FL -- -- Fl 1L"})), "E1 by 1");
  EXPECT_EQ(order_for(board_of({"1L FL Fl 2M BO"})), "D1 by 1");
  EXPECT_EQ(order_for(board_of({"1L Fl -- FL BO"})), "E1 by 2");
  EXPECT_TRUE(make_plan(board_of({"1L Fl -- FL BO"}), {}, {}, Mover::roles).switch_fleet);
}

TEST(Roles, EitherStandsInForOneThatIsCutOff) {
  EXPECT_EQ(order_for(board_of({"FL ++ Fl 1L BO"})), "E1 by 2");
  EXPECT_EQ(order_for(board_of({"FL ++ Fl 1L --"})), "D1 by 2");
  EXPECT_EQ(order_for(board_of({"Fl ++ FL -- BO"})), "E1 by 1");
}

TEST(Roles, TheLookAheadClearsTheWayFromWhereTheBossFleetWaits) {
  board::Board board = board_of({"Fl -- 1L MB", "++ -- ++ --", "++ -- 1L FL", "++ ++ ++ 1L"});
  board.map.spawns = {{.battle = 0, .enemy = 3}, {.battle = 1, .boss = 1}};
  EXPECT_THAT(order_for(board), testing::AnyOf("C1 by 1", "C3 by 1"));
}

TEST(Caught, AFleetClicksItsOwnCellFirst) {
  board::Board board = board_of({"FL -- MY"});
  board.state[at("A1")].under = "SI";
  EXPECT_EQ(clicked(make_plan(board, campaign_policy())), "A1");
  const Plan onwards = plan_to(board, "C1");
  EXPECT_EQ(clicked(onwards), "A1 C1");
  EXPECT_EQ(names(onwards.blockers), "A1");
}

TEST(Fleets, EachHasItsOwnStepLimit) {
  board::Board board = board_of({"FL -- -- -- --", "Fl -- -- -- --"});
  board.map.step_limit = 2;
  board.fleets = {{.number = 1}, {.number = 2, .cell = at("A2"), .step_limit = 4}};
  EXPECT_EQ(clicked(plan_to(board, "E1")), "C1 E1");
  EXPECT_EQ(clicked(plan_to(board, "E2", Mover::other)), "E2");
}

TEST(Ammo, IsFetchedOnlyByAFleetThatWouldRunOut) {
  board::Board board = board_of({"AM -- FL 1L MB"});
  const auto goal = [&](int ammo, int battles_to_boss) {
    board.fleets = {{.ammo = ammo}};
    board.map.spawns = {{.battle = battles_to_boss, .boss = 1}};
    return order_for(board);
  };
  EXPECT_EQ(goal(5, 6), "D1 by 1");
  EXPECT_EQ(goal(2, 1), "D1 by 1");
  EXPECT_EQ(goal(2, 2), "A1 by 1");
  board.state[at("A1")].spent = board::supply_ammo;
  EXPECT_EQ(goal(0, 2), "D1 by 1");
}

TEST(EnemyOrder, GoesByTheListAndSavesTheEasiestForWhenAmmoIsOut) {
  board::Board board = board_of({"3C 2M 3L 1L SI", "FL -- -- -- --"});
  Policy policy{.order = {"1L", "3L", "2M"}};
  policy.siren = -1;
  EXPECT_EQ(order_for(board, policy), "D1 by 1");
  policy.preserve = 1;
  EXPECT_EQ(order_for(board, policy), "C1 by 1");
  policy.preserve = 3;
  EXPECT_EQ(order_for(board, policy), "A1 by 1") << "with none left, the nearest";
  board.fleets = {{.ammo = 0}};
  EXPECT_EQ(order_for(board, policy), "D1 by 1");
  policy.siren = 400;
  EXPECT_EQ(order_for(board, policy), "E1 by 1");
}

TEST(EnemyOrder, SavesTheSameEnemyWhereverTheFleetIs) {
  const Policy policy{.order = {"1L"}, .preserve = 1};
  EXPECT_EQ(order_for(board_of({"1L FL -- -- 1L"}), policy), "E1 by 1");
  EXPECT_EQ(order_for(board_of({"1L -- -- FL 1L"}), policy), "E1 by 1");
}

TEST(OwnCodes, BlockCloseOrAreFetchedAsDeclared) {
  board::Board board = board_of({"FL Xx --"});
  EXPECT_THAT(plan_to(board, "C1").reason, HasSubstr("the Xx on B1 is taken to be harmless"));
  board.map.own_codes = {{"Xx", board::Effect::hostile}};
  EXPECT_EQ(names(plan_to(board, "C1").blockers), "B1");
  board.map.own_codes = {{"Xx", board::Effect::obstacle}};
  EXPECT_EQ(plan_to(board, "C1").reason, "an obstacle closes the way to C1");
  board.map.own_codes = {{"Xx", board::Effect::pickup}};
  EXPECT_EQ(order_for(board), "B1 by 1");
}

TEST(Batteries, AMoveStopsUnderTheirFireUnlessTheyAreSilenced) {
  board::Board board = board_of({"-- ++ ++", "FL -- BO"});
  board.map.batteries = {{at("B1"), board::Direction::down}};
  EXPECT_EQ(clicked(plan_to(board, "C2")), "B2 C2");
  board.state[at("B1")].spent = 1;
  EXPECT_EQ(clicked(plan_to(board, "C2")), "C2");
}

TEST(Maze, IsWaitedOut) {
  board::Board board = board_of({"-- FL -- -- BO"});
  board.map.maze = {{at("D1")}, {at("A1")}};
  EXPECT_EQ(clicked(make_plan(board, {})), "C1");
  put(board, at("B1"), "--");
  put(board, at("C1"), "FL");
  EXPECT_EQ(clicked(make_plan(board, {})), "B1");
  board.moves = 3;
  EXPECT_EQ(clicked(make_plan(board, {})), "E1");
}

}  // namespace
}  // namespace mapsight::pathfind::test
