#include "game.hpp"

namespace mapsight::board {
namespace {

Game siren_game(const Lines& layout) { return Game(layout, {}, {.every = {2}, .reach = 2}); }

TEST(Sirens, AreFollowedWhereTheNearestPairingWouldLoseOne) {
  Game game = siren_game({"MS -- -- MS -- --", "SP -- -- -- -- --"});
  game.see({"SI -- -- SI -- --", "FL -- -- -- -- --"});
  const Board& board = game.see({"-- -- SI -- -- SI", "-- FL -- -- -- --"});
  EXPECT_THAT(board.followed, ElementsAre(Link{at("A1"), at("C1")}, Link{at("D1"), at("F1")}));
  EXPECT_THAT(game.state(), ElementsAre("-- -- SI -- -- SI", "-- FL -- -- -- --"));
  EXPECT_EQ(board.battles, 0);
  EXPECT_THAT(board.conflicts, IsEmpty());
}

TEST(Sirens, OneThatComesOutOfHidingIsNotCountedTwice) {
  Game game = siren_game({"MS -- -- -- --", "-- -- -- -- SP"});
  game.see({"SI -- -- -- --", "-- -- -- -- FL"});
  game.see({"## -- -- -- --", "-- SI -- FL --"});
  EXPECT_THAT(game.state(), ElementsAre("-- -- -- -- --", "-- SI -- FL --"));
}

TEST(Sirens, CrossWallsButNotLand) {
  for (const bool wall : {false, true}) {
    Game game = siren_game({wall ? "MS -- MS -- -- SP" : "MS ++ MS -- -- SP"});
    if (wall) game.maps[0].map.walls = {{at("C1"), at("B1")}};
    game.see({"SI -- -- -- -- FL"});
    EXPECT_EQ(game.see({"## -- SI -- FL --"}).followed.size(), wall ? 1 : 0);
    EXPECT_EQ(game["A1"].code, wall ? "--" : "SI");
  }
}

TEST(Sirens, OneThatVanishesIsInTheOnlyCoverInReach) {
  Game game = siren_game({"MS -- -- -- -- SP"});
  game.see({"SI -- -- -- -- FL"});
  EXPECT_EQ(game.see({"-- -- ## -- FL --"}).battles, 0);
  EXPECT_EQ(game["C1"].code, "SI");
  EXPECT_EQ(game["C1"].knowledge, Knowledge::inferred);
}

TEST(Sirens, OneBehindAFleetIsStillThereUntilItsTurn) {
  Game game({"-- MS --", "-- -- --", "-- SP --"}, {{.battle = 0, .siren = 1}}, {.every = {3}, .reach = 2});
  game.see({"-- SI --", "-- -- --", "-- FL --"}, {.battles = 0});
  game.see({"-- ## --", "-- FL --", "-- -- --"}, {.moved = {"B2"}});
  EXPECT_THAT(game.state(), ElementsAre("-- SI --", "-- FL --", "-- -- --"));
}

TEST(Sirens, OneUnderAFleetThatHasPlainlyLeftItsCellIsDefeated) {
  const std::string water = "-- -- -- --";
  Game game = siren_game({water, "MS -- -- --", "SP -- -- --"});
  game.see({water, "SI -- -- --", "FL -- -- --"});
  EXPECT_EQ(game.see({water, "FL -- -- --", water}).battles, 1);
}

}  // namespace
}  // namespace mapsight::board
