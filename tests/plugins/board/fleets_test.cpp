#include "game.hpp"

namespace mapsight::board {
namespace {

const std::string calm = "-- -- -- --";
const Lines bay(5, calm);

/// The bay with some cells filled.
Lines bay_with(const std::map<std::string, std::string>& things) {
  Lines rows = bay;
  for (const auto& [name, code] : things) rows[at(name).row].replace(3 * at(name).col, 2, code);
  return rows;
}

TEST(Fleets, OneWhoseBadgeIsOutOfThePictureStays) {
  for (const char* misread : {"--", "SI", "++"}) {
    Game game(bay);
    for (int i = 0; i < 2; ++i) game.see(bay_with({{"B1", "FL"}, {"D2", "Fl"}}));
    for (int i = 0; i < 3; ++i) game.see(bay_with({{"B1", misread}}));
    EXPECT_THAT(game.board.camera.stops, IsEmpty());
    EXPECT_EQ(game.state(), bay_with({{"B1", "FL"}, {"D2", "Fl"}}));
    EXPECT_EQ(game["B1"].knowledge, Knowledge::inferred);
    EXPECT_FALSE(game["B1"].lost_fleet());
  }
}

TEST(Fleets, AWreckThatCannotBeNamedIsNotTakenForOne) {
  Game game(bay);
  game.see(bay_with({{"A3", "FL"}, {"B1", "1L"}}));
  game.see(bay_with({{"B1", "FL"}}), {.moved = {"B1"}});
  for (const char* cell : {"C3", "D3", "C4", "D4", "C5", "D5"}) {
    game.see(bay_with({{cell, "FL"}, {"B1", "??"}}), {.moved = {cell}});
    EXPECT_THAT(game["B1"].code, testing::AnyOf("==", "--")) << cell;
  }
}

TEST(Fleets, OneThatTurnsUpElsewhereLeavesAndIsStillSelected) {
  for (const char* read : {"FL", "Fl"}) {
    Game game(bay);
    game.options.fleets = 1;
    game.see(bay_with({{"B1", "FL"}}));
    game.see(bay);
    game.see(bay_with({{"C4", read}}));
    EXPECT_EQ(game.state(), bay_with({{"C4", "FL"}}));
  }
}

TEST(Fleets, OnlyTheSelectedOneOutlastsPlainLooks) {
  Game game(bay);
  for (int i = 0; i < 2; ++i) game.see(bay_with({{"B4", "FL"}, {"D4", "Fl"}}));
  game.see(bay);
  EXPECT_EQ(game.state(), bay_with({{"B4", "FL"}, {"D4", "Fl"}}));
  for (int i = 0; i < 3; ++i) game.see(bay);
  EXPECT_EQ(game.state(), bay_with({{"B4", "FL"}}));
  EXPECT_TRUE(game["B4"].lost_fleet());
}

TEST(Fleets, TheStopsSearchForALostOneUntilItIsFound) {
  Game game(bay);
  game.see(bay_with({{"B4", "FL"}}));
  EXPECT_FALSE(game.see(bay).camera.stops.empty()) << "its own cell is looked at again first";
  const std::vector<Stop> stops = game.see(bay).camera.stops;
  EXPECT_TRUE(std::ranges::any_of(stops, [](const Stop& stop) { return stop.cell.row < 2; }))
      << "the top rows had no room overhead";
  for (int i = 0; i < 2; ++i) game.see(bay_with({{"C1", "FL"}}));
  EXPECT_THAT(game.board.camera.stops, IsEmpty());
  EXPECT_EQ(game.state(), bay_with({{"C1", "FL"}}));
}

TEST(Fleets, AGateStaysOpenOnceAFleetHasBeenFoundOnItsKey) {
  Game game({calm, calm, "SP ME -- MB"});
  const Gate gate{.cells = {at("C3")}, .opened_by = {at("B3")}};
  game.maps[0].map.gates = {gate};
  for (int i = 0; i < 2; ++i) EXPECT_FALSE(game.see({calm, calm, "-- FL -- --"}).closed(gate));
  EXPECT_FALSE(game.see({calm, calm, "FL -- -- --"}).closed(gate));
  game.see({calm, calm, "FL 2M -- --"});
  EXPECT_TRUE(game.see({calm, calm, "FL 2M -- --"}).closed(gate));
}

TEST(Fleets, AMoveIsCheckedOnTheFirstFrameToo) {
  for (Game game : {Game(bay), Game()}) {
    EXPECT_THAT(error_of([&] { game.see(bay, {.moved = {"Z99"}}); }), HasSubstr("moved: \"Z99\" is no cell"));
  }
}

}  // namespace
}  // namespace mapsight::board
