#include <gtest/gtest.h>

#include "practice/game.hpp"

namespace mapsight::pilot {
namespace {

/// SP -- ME MB, with one enemy and then the boss.
board::Map corridor() {
  board::Map map{.layout = {4, 1}, .spawns = {{.battle = 0, .enemy = 1}, {.battle = 1, .boss = 1}}};
  map.layout[{0, 0}].ground = board::Ground::fleet_start;
  map.layout[{2, 0}].ground = board::Ground::enemy;
  map.layout[{3, 0}].ground = board::Ground::boss;
  return map;
}

/// Tiles of 100 px, and no gesture is lost.
const Device faultless{.to_tiles = {0.01, 0, 0, 0, 0.01, 0, 0, 0, 1},
                       .hud = {{0, 0, 100, 720}},
                       .switch_button = {900, 650, 100, 50},
                       .lost_taps = 0,
                       .lost_swipes = 0};

/// Taps a cell of the corridor, wherever the camera is.
void tap_on(PracticeGame& game, int column) {
  const cv::Point2d centre = game.next_frame(0).centre;
  game.tap(cv::Point2d(639.5, 359.5) + 100 * (cv::Point2d(column + 0.5, 0.5) - centre), faultless);
}

std::vector<std::string> codes_of(const Screen& screen) { return {screen.codes.begin(), screen.codes.end()}; }

TEST(PracticeGame, ShowsAMoveItsBattleAndTheRadarByTheClock) {
  PracticeGame game(corridor(), 2, 1);
  const cv::Point2d opening = game.next_frame(0).centre;
  tap_on(game, 2);
  EXPECT_EQ(game.next_frame(0.4).destination, (CellIndex{2, 0}));
  EXPECT_EQ(game.next_frame(0.5).centre, opening) << "the camera does not follow the fleet";
  EXPECT_EQ(game.next_frame(0.5).fight, (CellIndex{2, 0}));
  EXPECT_EQ(game.next_frame(3).brightness, 0);
  EXPECT_LT(game.next_frame(0.3).brightness, 1);
  EXPECT_EQ(codes_of(game.next_frame(2)), (std::vector<std::string>{"--", "--", "FL", "--"}));
  tap_on(game, 1);
  EXPECT_EQ(game.tally().while_busy, 1) << "the radar looks like rest";
  const Screen rest = game.next_frame(1.5);
  EXPECT_EQ(codes_of(rest), (std::vector<std::string>{"--", "--", "FL", "BO"}));
  EXPECT_EQ(rest.centre, cv::Point2d(3.5, 0.5)) << "the camera has gone to the boss";
  EXPECT_EQ(rest.ammo, 4);

  tap_on(game, 3);
  game.next_frame(3.9);
  EXPECT_FALSE(game.cleared());
  game.next_frame(0.2);
  EXPECT_TRUE(game.cleared());
}

TEST(PracticeGame, CountsEachKindOfWrongGestureAndIgnoresIt) {
  PracticeGame game(corridor(), 1, 1);
  const cv::Point2d opening = game.next_frame(0).centre;
  tap_on(game, 3);  // behind the enemy
  game.tap({50, 360}, faultless);
  game.swipe({640, 360}, {1300, 360}, faultless);
  EXPECT_EQ(game.next_frame(0).centre, opening);
  tap_on(game, 1);
  tap_on(game, 2);
  const Tally& tally = game.tally();
  EXPECT_EQ((std::array{tally.refused, tally.on_hud, tally.off_screen, tally.while_busy}), (std::array{1, 1, 1, 1}));
  EXPECT_EQ(game.state().fleet().cell, (CellIndex{1, 0}));
}

TEST(PracticeGame, MovesTheMapWithTheFingerUntilHalfATileOutside) {
  PracticeGame game(corridor(), 1, 1);
  game.swipe({200, 100}, {1200, 600}, faultless);
  EXPECT_EQ(game.next_frame(0).centre, cv::Point2d(-0.5, -0.5));
  game.swipe({700, 360}, {500, 360}, faultless);
  EXPECT_NEAR(game.next_frame(0).centre.x, -0.5 + 2 * 0.925, 2 * 0.175);
}

TEST(PracticeGame, GivesABossToAMapThatHasNone) {
  board::Map map = corridor();
  map.spawns.pop_back();
  EXPECT_EQ(PracticeGame(map, 1, 1).map().spawns, corridor().spawns);
}

}  // namespace
}  // namespace mapsight::pilot
