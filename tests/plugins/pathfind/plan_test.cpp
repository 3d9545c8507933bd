#include <gmock/gmock.h>

#include <mapsight/canvas.hpp>
#include <nlohmann/json.hpp>

#include "boards.hpp"

namespace mapsight::pathfind::test {
namespace {

/// A picture of 400 by 300 looks straight down on tiles of 100, from B1 on. Only its first row is clear to click.
Plan plan_in_view() {
  board::Board board = board_of({"FL -- 2M -- -- -- BO", "++ ++ ++ ++ ++ ++ ++"});
  board.camera = {.origin = at("B1"),
                  .homography = {100, 0, -0.5, 0, 100, -0.5, 0, 0, 1},
                  .picture = {400, 300},
                  .sight = {at("B1"), at("C1"), at("D1"), at("E1")}};
  return make_plan(board, campaign_policy());
}

TEST(PlanForms, JsonGivesEachClickItsPixelOrElseItsSwipe) {
  EXPECT_EQ(Json(plan_in_view()), Json::parse(R"({
    "goal": "G1", "reachable": true, "cost": 6, "path": ["A1", "B1", "C1", "D1", "E1", "F1", "G1"], "blockers": ["C1"],
    "clicks": [{"cell": "C1", "pixel": [149.5, 49.5], "swipe": null}, {"cell": "G1", "pixel": null, "swipe": [-350, 100]}],
    "reason": "the boss is on G1, behind 1 blocker", "switch_fleet": false, "fleet": 1, "unseen": [],
    "expected_extra_fights": null
  })"));
}

TEST(PlanForms, NoSwipeIsShortEnoughToCountAsAClick) {
  board::Board board = board_of({"FL -- --"});
  board.camera = {.origin = at("A1"), .homography = {100, 0, 10, 0, 100, 0, 0, 0, 1}, .picture = {300, 100}};
  EXPECT_FALSE(plan_to(board, "B1").clicks.at(0).swipe);
  EXPECT_TRUE(plan_to(board, "C1").clicks.at(0).swipe);
}

TEST(PlanForms, JsonKeepsEveryKeyWithoutARoute) {
  EXPECT_EQ(Json(make_plan(board_of({"--"}), {})), Json::parse(R"({
    "goal": null, "reachable": false, "cost": null, "path": [], "blockers": [], "clicks": [],
    "reason": "no fleet is in sight", "switch_fleet": false, "fleet": null, "unseen": [], "expected_extra_fights": null
  })"));
}

TEST(PlanForms, AViewThatWasNotPlacedGivesNoRoute) {
  board::Board board = board_of({"FL 2M"});
  board.camera = {.picture = {400, 300}, .doubt = "it is dark"};
  const Plan plan = make_plan(board, campaign_policy());
  EXPECT_FALSE(plan.reachable);
  EXPECT_EQ(plan.reason, "the view could not be placed: it is dark");
}

TEST(PlanForms, AFleetOnLandIsNamed) {
  board::Board board = board_of({"2M ++"});
  board.state[at("B1")].code = "FL";
  EXPECT_EQ(make_plan(board, {}).reason, "the fleet is on B1, where the layout has land");
}

TEST(PlanForms, TextListsRouteBlockersAndClicks) {
  EXPECT_EQ(to_text(plan_in_view()),
            "goal:     G1\n"
            "reason:   the boss is on G1, behind 1 blocker\n"
            "route:    A1 B1 C1 D1 E1 F1 G1, cost 6\n"
            "blockers: C1\n"
            "clicks:   C1 at (150, 50), G1 after a swipe of (-350, 100)\n");
}

TEST(PlanForms, OverlayMarksTheRouteAndItsBlockerAndNothingElse) {
  Canvas canvas(cv::Mat::zeros(300, 400, CV_8UC3));
  draw(canvas, plan_in_view());
  const auto painted = [&](int x, int y) { return canvas.pixels().at<cv::Vec3b>(y, x) != cv::Vec3b(); };
  EXPECT_TRUE(painted(250, 50)) << "the route";
  EXPECT_TRUE(painted(120, 85)) << "the blocker's tile";
  EXPECT_FALSE(painted(220, 85));
  EXPECT_FALSE(painted(250, 150));
}

}  // namespace
}  // namespace mapsight::pathfind::test
