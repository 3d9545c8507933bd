#include "game.hpp"

namespace mapsight::board {
namespace {

const Lines channel{"SP ME ME MM", "SP -- ++ MB"};

TEST(Merge, CellsAreUnseenHiddenSeenOrInferred) {
  Game game({"SP ME ME -- --", "-- -- -- -- ++"});
  game.see(view_of({"FL 2M ##", "-- -- ##"}, "ltb"));
  EXPECT_THAT(game.state(), ElementsAre("FL 2M ?? ?? ??", "-- -- -- ?? ++"));
  EXPECT_EQ(game["B1"].knowledge, Knowledge::seen);
  EXPECT_GE(game["B1"].confidence, 0.9);
  EXPECT_EQ(game["C1"].knowledge, Knowledge::hidden);
  EXPECT_EQ(game["C2"].knowledge, Knowledge::inferred);
  EXPECT_EQ(game["D1"].knowledge, Knowledge::unseen);
}

TEST(Merge, AHiddenCellKeepsWhatWasSeenAndAnEmptyOneDoesNot) {
  Game game(channel);
  game.see({"FL 2M -- MY", "-- -- ++ --"});
  for (int i = 0; i < 2; ++i) game.see({"FL ## -- --", "-- -- ++ --"});
  EXPECT_THAT(game.state(), ElementsAre("FL 2M -- --", "-- -- ++ --"));
}

TEST(Merge, ADefeatedEnemyLeavesItsMark) {
  Game game(channel);
  game.see({"FL 2M 1L --", "-- -- ++ --"});
  EXPECT_EQ(game.see({"-- FL 1L --", "-- -- ++ --"}).battles, 1);
  EXPECT_EQ(game.see({"-- -- -- FL", "-- -- ++ --"}).battles, 2);
  EXPECT_THAT(game.state(), ElementsAre("-- == == FL", "-- -- ++ --"));
}

TEST(Merge, AnEnemyThatVanishesWithNoMoveWasAMistake) {
  Game game(channel);
  game.see({"FL 2M -- --", "-- -- ++ --"});
  game.see({"FL -- -- --", "-- -- ++ --"});
  EXPECT_EQ(game["B1"].code, "2M") << "no rule lets it vanish, so one reading is not enough";
  EXPECT_EQ(game.see({"FL -- -- --", "-- -- ++ --"}).battles, 0);
  EXPECT_EQ(game["B1"].code, "--");
}

TEST(Merge, AnEnemyThatWasOnlyMissedCountsAsNoBattle) {
  Game game(channel);
  game.see({"FL -- 2M --", "-- -- ++ --"});
  for (int i = 0; i < 2; ++i) game.see({"-- -- -- --", "FL -- ++ --"});
  game.see({"-- -- 2M --", "FL -- ++ --"});
  EXPECT_EQ(game.see({"-- -- 2M --", "FL -- ++ --"}).battles, 0);
  EXPECT_FALSE(game["C1"].cleared);
}

TEST(Merge, AReportedMoveCountsUnlessTheViewShowsOtherwise) {
  Game game(channel);
  game.see({"FL 2M 1L --", "-- -- ++ --"});
  EXPECT_EQ(game.see({"FL 2M 1L --", "-- -- ++ --"}, {.moved = {"B1"}}).battles, 0);
  EXPECT_EQ(game.see({"-- ## ## --", "-- -- ++ --"}, {.moved = {"B1", "c1"}}).battles, 2);
  EXPECT_THAT(game.state(), ElementsAre("-- == FL --", "-- -- ++ --"));
  EXPECT_THAT(error_of([&] { game.see(channel, {.moved = {"E1"}}); }),
              HasSubstr("moved: \"E1\" is no cell of this map"));
  EXPECT_THAT(error_of([&] { game.see(channel, {.moved = {"C2"}}); }), HasSubstr("moved: C2 is land"));
}

TEST(Merge, AWeakReadingNeedsMoreThanAPlainOne) {
  Game game(channel);
  game.see({"FL 2M -- --", "-- -- ++ --"});
  const View weak = view_of({"FL -- -- --", "-- -- ++ --"}, "lrtb", 0.55);
  for (int i = 0; i < 2; ++i) game.see(weak);
  EXPECT_EQ(game["B1"].code, "2M");
  for (int i = 0; i < 2; ++i) game.see(weak);
  EXPECT_EQ(game["B1"].code, "--");
}

TEST(Merge, TwoPartialReadingsOfAnEnemyMakeOne) {
  Game game(channel);
  game.see({"FL 2E -- --", "-- -- ++ --"});
  game.see({"FL 0C -- --", "-- -- ++ --"});
  EXPECT_EQ(game["B1"].code, "2C");
  EXPECT_EQ(game["B1"].confidence, 0.99);
}

TEST(Merge, FleetsAreFollowedThroughMovesAndSwitches) {
  Game game(channel);
  game.see({"FL -- -- --", "Fl -- ++ --"});
  game.see({"## FL -- --", "## -- ++ --"});
  EXPECT_THAT(game.state(), ElementsAre("-- FL -- --", "Fl -- ++ --"));
  game.see({"-- ## -- --", "FL -- ++ --"});
  EXPECT_THAT(game.state(), ElementsAre("-- Fl -- --", "FL -- ++ --"));
  game.see({"-- Fl -- --", "Fl -- ++ --"});  // the arrow is covered
  EXPECT_THAT(game.state(), ElementsAre("-- Fl -- --", "FL -- ++ --"));
}

TEST(Merge, APluginsCodeIsKept) {
  Game game(channel);
  EXPECT_THAT(game.see({"FL -- -- --", "-- Xx ++ --"}).conflicts, IsEmpty());
  EXPECT_EQ(game["B2"].code, "Xx");
}

TEST(Merge, ASightingAgainstTheLayoutIsKeptAndReported) {
  Game game(channel);
  const Board& board = game.see({"FL -- -- MY", "Fl 3M ++ --"});
  EXPECT_EQ(game["B2"].code, "3M");
  EXPECT_THAT(to_text(board), HasSubstr("conflict: 3M at B2: the layout has -- there"));
  EXPECT_THAT(game.see({"FL -- -- MY", "Fl -- ++ --"}).conflicts, IsEmpty());
}

}  // namespace
}  // namespace mapsight::board
