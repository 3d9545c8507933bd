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

void tap_ahead(PracticeGame& game, int cells) { game.tap({640.0 + 100 * cells, 360}, faultless); }

TEST(PracticeGame, ShowsAMoveAndItsBattleFrameByFrame) {
  PracticeGame game(corridor(), 2, 1);
  game.next_frame();
  tap_ahead(game, 2);
  EXPECT_EQ(game.next_frame().destination, (CellIndex{2, 0}));
  EXPECT_EQ(game.next_frame().centre, cv::Point2d(1.5, 0.5));
  EXPECT_EQ(game.next_frame().fight, (CellIndex{2, 0}));
  EXPECT_EQ(game.next_frame().brightness, 0);
  EXPECT_LT(game.next_frame().brightness, 1);
  const Screen rest = game.next_frame();
  EXPECT_EQ(std::vector(rest.codes.begin(), rest.codes.end()), (std::vector<std::string>{"--", "--", "FL", "BO"}));
  EXPECT_EQ(rest.ammo, 4);

  tap_ahead(game, 1);
  for (int frames = 0; frames < 4; ++frames, game.next_frame()) EXPECT_FALSE(game.cleared());
  EXPECT_TRUE(game.cleared());
}

TEST(PracticeGame, CountsEachKindOfWrongGestureAndIgnoresIt) {
  PracticeGame game(corridor(), 1, 1);
  game.next_frame();
  tap_ahead(game, 3);  // behind the enemy
  game.tap({50, 360}, faultless);
  game.swipe({640, 360}, {1300, 360}, faultless);
  EXPECT_EQ(game.next_frame().centre, cv::Point2d(0.5, 0.5));
  tap_ahead(game, 1);
  game.next_frame();
  tap_ahead(game, 2);
  const Tally& tally = game.tally();
  EXPECT_EQ((std::array{tally.refused, tally.on_hud, tally.off_screen, tally.while_busy}), (std::array{1, 1, 1, 1}));
  EXPECT_EQ(game.state().fleet().cell, (CellIndex{1, 0}));
}

TEST(PracticeGame, MovesTheMapWithTheFingerAsFarAsItsRim) {
  PracticeGame game(corridor(), 1, 1);
  game.swipe({700, 360}, {500, 360}, faultless);
  EXPECT_NEAR(game.next_frame().centre.x, 0.5 + 2 * 0.925, 2 * 0.175);
  game.swipe({1200, 600}, {200, 100}, faultless);
  EXPECT_EQ(game.next_frame().centre, cv::Point2d(3.5, 0.5));
}

TEST(PracticeGame, GivesABossToAMapThatHasNone) {
  board::Map map = corridor();
  map.spawns.pop_back();
  EXPECT_EQ(PracticeGame(map, 1, 1).map().spawns, corridor().spawns);
}

}  // namespace
}  // namespace mapsight::pilot
