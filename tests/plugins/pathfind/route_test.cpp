#include <gmock/gmock.h>

#include "boards.hpp"

namespace mapsight::pathfind::test {
namespace {

using testing::HasSubstr;

TEST(Route, TakesTheLongWayRoundMap10_3ForLessCost) {
  board::Board board = board_of({"ME -- FL -- ME MB ++ -- MM",  //
                                 "-- ++ ++ ++ 1L MB ++ -- --",  //
                                 "-- 1L -- 1L 1L ME -- ME --",  //
                                 "-- -- ++ ++ MB ME ME ME ++",  //
                                 "-- -- SP SP ++ ++ ++ ME MB",  //
                                 "++ -- -- -- ME -- ME ME 1L"});
  board.map.ambush = true;
  const Plan plan = plan_to(board, "D6");
  EXPECT_EQ(plan.cost, 41);
  EXPECT_EQ(names(plan.path), "C1 D1 E1 F1 F2 F3 F4 G4 H4 H5 H6 G6 F6 E6 D6");
  EXPECT_EQ(names(plan.blockers), "");
  EXPECT_EQ(clicked(plan), "F1 F4 H4 H6 D6");
}

TEST(Route, ListsBlockersInOrderWithSirensAndWithoutTheGoal) {
  const Plan plan = plan_to(board_of({"BO 3C MY SI ss 1L FL"}), "A1");
  EXPECT_EQ(names(plan.blockers), "F1 D1 B1");
  EXPECT_EQ(clicked(plan), "F1 D1 B1 A1");
}

TEST(Route, ClicksTheGoalAloneWithoutAmbushesAndOneTurnWithThem) {
  board::Board board = board_of({"FL -- -- --", "-- -- -- --", "++ -- -- --"});
  EXPECT_EQ(clicked(plan_to(board, "D3")), "D3");
  board.map.ambush = true;
  EXPECT_EQ(clicked(plan_to(board, "D3")), "D1 D3");
}

TEST(Route, StopsShortOfTheOtherFleetUnderAStepLimit) {
  board::Board board = board_of({"FL -- -- Fl -- -- -- --"});
  board.map.step_limit = 3;
  EXPECT_EQ(clicked(plan_to(board, "H1")), "C1 F1 H1");
  put(board, at("F1"), "Fl");
  EXPECT_EQ(clicked(plan_to(board, "H1")), "C1 E1 H1") << "a misread board may show three fleets";
}

TEST(Route, TurnsOnTheOtherFleetOnlyIfItMustAndThenClicksBothSides) {
  board::Board board = board_of({"FL -- Fl", "-- -- --", "++ ++ --"});
  board.map.ambush = true;
  EXPECT_EQ(clicked(plan_to(board, "C3")), "A2 C2 C3");
  put(board, at("B2"), "++");
  EXPECT_EQ(clicked(plan_to(board, "C3")), "B1 C2 C3");
}

TEST(Route, TakesAPortalOneWayOnly) {
  board::Board board = board_of({"FL -- ++ -- Fl", "++ ++ ++ -- ++"});
  board.map.portals = {{at("B1"), at("D1")}};
  const Plan plan = plan_to(board, "D2");
  EXPECT_EQ(names(plan.path), "A1 B1 D1 D2");
  EXPECT_EQ(clicked(plan), "B1 D2");
  EXPECT_FALSE(plan_to(board, "B1", Mover::other).reachable);
}

TEST(Route, FetchesAGatesKeyAndPaysOnceForWhatItPassesTwice) {
  board::Board board = board_of({"2M 1L FL -- BO"});
  board.map.gates = {{.cells = {at("D1")}, .opened_by = {at("A1")}}};
  const Plan plan = plan_to(board, "E1");
  EXPECT_EQ(names(plan.path), "C1 B1 A1 B1 C1 D1 E1");
  EXPECT_EQ(names(plan.blockers), "B1 A1");
  EXPECT_EQ(clicked(plan), "B1 A1 E1");
}

TEST(Route, AGoalOnAPortalEndsAtItsFarEnd) {
  board::Board board = board_of({"FL -- -- ++ -- BO"});
  board.map.portals = {{at("C1"), at("E1")}};
  const Plan plan = plan_to(board, "C1");
  EXPECT_EQ(names(plan.path), "A1 B1 C1 E1");
  EXPECT_EQ(plan.cost, 3);
  EXPECT_EQ(clicked(plan), "C1");
  EXPECT_EQ(plan.reason, "the goal was given; the portal there carries the fleet on to E1");
}

TEST(Route, AKeyIsClearedUnderAFleetOrWhereAnUnplacedBattleMayHaveBeen) {
  const auto through_gate = [](const std::string& row, int battles) {
    board::Board board = board_of({row});
    board.map.gates = {{.cells = {at("D1")}, .opened_by = {at("B1")}}};
    board.battles = battles;
    return plan_to(board, "E1");
  };
  EXPECT_TRUE(through_gate("-- FL -- -- BO", 0).reachable);
  EXPECT_TRUE(through_gate("-- Fl FL -- BO", 0).reachable);
  EXPECT_FALSE(through_gate("-- ME FL -- BO", 0).reachable);
  EXPECT_FALSE(through_gate("== ME FL -- BO", 1).reachable);
  EXPECT_FALSE(through_gate("-- ?? FL -- BO", 1).reachable);
  EXPECT_EQ(through_gate("-- ME FL -- BO", 1).reason,
            "the goal was given; the gate's key on B1 is empty, and taken to be cleared");
}

TEST(Route, SaysWhyThereIsNone) {
  board::Board board = board_of({"-- -- FL Fl -- ++ --", "-- ++ -- ++ ++ ++ ++"});
  board.map.gates = {{.cells = {at("B1")}, .opened_by = {at("A2")}}};
  board.map.walls = {{at("C2"), at("C1")}};
  board.map.step_limit = 1;
  for (const auto& [goal, reason] : {std::pair("F1", "F1 is land"),
                                     {"D1", "would select it"},
                                     {"E1", "the other fleet bars the way"},
                                     {"A1", "behind a gate"},
                                     {"C2", "land or walls cut C2 off"},
                                     {"G1", "land or walls cut G1 off"},
                                     {"H1", "off the board, which ends at G2"}}) {
    const Plan plan = plan_to(board, goal);
    EXPECT_FALSE(plan.reachable) << goal;
    EXPECT_THAT(plan.reason, HasSubstr(reason));
  }
  EXPECT_EQ(plan_to(board_of({"-- BO"}), "B1").reason, "no fleet is in sight");
  EXPECT_THAT(plan_to(board_of({"Fl BO"}), "B1").reason, HasSubstr("fleet=other"));
}

TEST(Route, ToTheFleetsOwnCellNeedsNoClick) {
  const Plan plan = plan_to(board_of({"FL"}), "A1");
  EXPECT_TRUE(plan.reachable);
  EXPECT_EQ(names(plan.path), "A1");
  EXPECT_EQ(clicked(plan), "");
}

TEST(Route, UsesTheOtherFleetOnlyWhenAllowed) {
  const board::Board board = board_of({"FL 1L BO -- -- Fl"});
  const Plan selected = plan_to(board, "C1");
  EXPECT_FALSE(selected.switch_fleet);
  EXPECT_THAT(selected.reason, HasSubstr("the other fleet, on F1, can get there with 0 blockers"));
  const Plan best = plan_to(board, "C1", Mover::best);
  EXPECT_TRUE(best.switch_fleet);
  EXPECT_EQ(names(best.path), "F1 E1 D1 C1");
  EXPECT_FALSE(plan_to(board, "B1", Mover::best).switch_fleet);
}

TEST(Route, NamesUnseenCellsThatMayHoldAnEnemy) {
  board::Board board = board_of({"FL ?? ME BO"});
  board.state[at("C1")].code = "??";
  EXPECT_EQ(names(plan_to(board, "D1").unseen), "C1");
}

}  // namespace
}  // namespace mapsight::pathfind::test
