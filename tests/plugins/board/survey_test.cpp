#include "files/map_entry.hpp"
#include "game.hpp"

namespace mapsight::board {
namespace {

const Lines west{"FL -- ++ 2M", "-- ++ ++ --", "-- -- 1L MY"};
const Lines east{"++ 2M -- BO", "++ -- ++ --", "1L MY -- --"};

TEST(Survey, StitchesViewsInEitherOrder) {
  for (const bool westwards : {false, true}) {
    Game game;
    game.see(westwards ? view_of(east, "rtb") : view_of(west, "ltb"));
    EXPECT_THAT(to_text(game.board), HasSubstr(westwards ? "not yet seen: left" : "not yet seen: right"));
    game.see(westwards ? view_of(west, "ltb") : view_of(east, "rtb"));
    EXPECT_THAT(game.state(), ElementsAre("FL -- ++ 2M -- BO", "-- ++ ++ -- ++ --", "-- -- 1L MY -- --"));
    EXPECT_THAT(game.layout(), ElementsAre("SP -- ++ ME -- MB", "-- ++ ++ -- ++ --", "-- -- ME MM -- --"));
    EXPECT_EQ(game.board.camera.shift, cv::Point2d(westwards ? -2 : 2, 0));
  }
}

TEST(Survey, OpenWaterInCommonIsNotEnough) {
  Game game;
  game.see(view_of({"FL -- -- --", "-- -- -- --"}, "ltb"));
  const Lines before = game.state();
  EXPECT_EQ(game.see(view_of({"-- -- -- 2M", "-- -- -- --"}, "rtb")).camera.origin, std::nullopt);
  EXPECT_EQ(game.state(), before);
}

TEST(Survey, ABorderCutsOffTheBackdropOfAViewThatMissedIt) {
  Game game;
  game.see(view_of({"-- FL -- ++ 2M", "-- -- ++ ++ --", "-- -- -- 1L MY"}, "tb"));
  EXPECT_EQ(game.see(view_of(west, "ltb")).camera.origin, at("A1"));
  EXPECT_EQ(game.state(), west);
}

TEST(Survey, WhatWasNotNamedIsWrittenAsUnknownUntilItIsRead) {
  Game game;
  game.see({"FL ?? ++ ??", "-- ++ 2M --"});
  EXPECT_THAT(game.state(), ElementsAre("FL ?? ++ ??", "-- ++ 2M --"));
  EXPECT_THAT(map_entry(game.board, "m", "base"), HasSubstr("SP ?? ++ ??\n"));
  game.see({"FL ## ++ 1L", "?? ++ ?? --"});
  EXPECT_THAT(map_entry(game.board, "m", "base"), HasSubstr("SP ?? ++ ME\n        -- ++ ME --\n"));
}

TEST(Survey, RecordsWhatEachBattleBrings) {
  Game game;
  game.see({"FL 1L ++ --", "-- ++ ++ --"});
  game.see({"-- FL ++ BO", "2M ++ ++ --"});
  EXPECT_THAT(game.layout(), ElementsAre("SP ME ++ MB", "ME ++ ++ --"));
  EXPECT_THAT(game.board.map.spawns,
              ElementsAre(Spawn{.battle = 0, .enemy = 1}, Spawn{.battle = 1, .enemy = 1, .boss = 1}));
}

TEST(Survey, AFaintSightingUnderTheHudAddsNoRowAndNoSpawnCell) {
  Game game;
  game.hud.all = {{"title", {0, 0, 400, 100}}, {"button", {300, 200, 100, 100}}};
  View view = view_of({"## 0E ## ##", "FL -- ++ 2M", "-- ++ ++ 0E"}, "lrb");
  for (ViewCell& cell : view.cells) {
    if (cell.code == "0E") cell = {cell.col, cell.row, "0E", cell.row == 0 ? 0.9 : 0.6, true};
  }
  game.see(view);
  EXPECT_THAT(game.layout(), ElementsAre("SP -- ++ ME", "-- ++ ++ ??"));
}

}  // namespace
}  // namespace mapsight::board
