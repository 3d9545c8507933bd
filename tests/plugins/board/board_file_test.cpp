#include <fstream>
#include <mapsight/harness.hpp>
#include <mapsight/types/file.hpp>
#include <nlohmann/json.hpp>

#include "game.hpp"
#include "support/paths.hpp"

namespace mapsight::board {
namespace {

Board board_from(const std::string& text) {
  Board board;
  from_node(parse_yaml(text, "b.yaml"), board);
  return board;
}

std::string board_error(const std::string& text) {
  return error_of([&] { board_from(text); });
}

const std::string least_board = "layout: [SP ME ++ Me]\nstate: [FL == -- 2M]\nambush: true\n";

TEST(BoardFile, LayoutStateAndAmbushAreEnough) {
  const Result result = Harness("board.load").input("file", File{"b.yaml", least_board}).run();
  const Json json = result.get<Board>("board");
  EXPECT_EQ(json["layout"], Json::array({"SP ME ++ Me"}));
  EXPECT_EQ(json["state"], Json::array({"FL == ++ 2M"}));
  EXPECT_EQ(json["ambush"], true);
  EXPECT_EQ(json["battles"], 1);
  EXPECT_EQ(json["origin"], nullptr);
}

TEST(BoardFile, ReadsTheSameAsPeopleSaveIt) {
  const std::string notepad =
      "\xEF\xBB\xBFlayout: |\r\n\r\n  SP  ME\t++ Me  \r\n\r\nstate: [FL == -- 2M] \r\nambush: true\r\n";
  const std::string pasted = "layout: [SP\u00A0ME ++\u3000Me]\nstate: [FL == -- 2M\u00A0]\nambush: true";
  const std::string scripted = R"({"layout": [["SP", "ME", "++", "Me"]], "state": [["FL", "==", "--", "2M"]],
                                   "ambush": true, "weights": [[0, 0, 0, 0]]})";
  for (const std::string& text : {notepad, pasted, scripted}) {
    EXPECT_EQ(Json(board_from(text)), Json(board_from(least_board))) << text;
  }
}

TEST(BoardFile, TheManualsExampleLoads) {
  std::ifstream file(test::source_path("docs/reference/board.md"));
  const std::string manual(std::istreambuf_iterator<char>(file), {});
  const std::size_t start = manual.find("layout:", manual.find("## Board files"));
  const Board board = board_from(manual.substr(start, manual.find("```", start) - start));
  EXPECT_THAT(table_rows(board.state, &CellState::code), ElementsAre("FL -- == MY", "-- ++ 2M ??"));
}

TEST(BoardFile, RowsThatYamlHasJoinedAreRefused) {
  EXPECT_THAT(board_error("layout:\n  SP ME\n  ++ MB\nstate:\n  FL 1L\n  ++ BO\n"),
              HasSubstr("b.yaml:2:3: the layout reads as one row of 4 cells; put | after the colon"));
}

TEST(BoardFile, WhatTheLayoutForbidsIsReported) {
  EXPECT_THAT(to_text(board_from("{layout: [SP ++], state: [FL 2M]}")),
              HasSubstr("conflict: 2M at B1: the layout has ++ there"));
  EXPECT_THAT(board_from(least_board).conflicts, IsEmpty());
}

TEST(BoardFile, TheSpawnTableTellsOfBattlesThatLeftNoMark) {
  EXPECT_EQ(board_from("{layout: [SP MB], state: [FL BO], spawns: [{battle: 3, boss: 1}]}").battles, 3);
}

TEST(BoardFile, RoundTripsEverything) {
  Game known({"SP ME ME MM MS -- --", "SP -- ++ MB -- -- --"},
             {{.battle = 0, .enemy = 1, .siren = 1}, {.battle = 1, .enemy = 1}}, {.every = {2, 3}, .reach = 1});
  Map& map = known.maps[0].map;
  map.name = "null";
  map.ambush = true;
  map.step_limit = 3;
  map.walls = {{at("A1"), at("A2")}};
  map.portals = {{at("B2"), at("D2")}};
  map.gates = {{{at("E2")}, {at("B1")}}};
  map.layout[at("B1")].weight = 2.5;
  for (Game game : {known, Game()}) {
    game.see(view_of({"FL 2M ## MY SI", "Fl Xx ++ -- --"}, "ltb"));
    game.see(view_of({"-- FL ## MY --", "Fl Xx ++ 1L SI"}, "ltb"), {.swipe = {{-90, 0}}, .centre = "A1"});
    ASSERT_EQ(game.board.views, 2);
    const Board read = board_from(Json(game.board).dump());
    EXPECT_EQ(read.map, game.board.map);
    EXPECT_EQ(read.state, game.board.state);
    EXPECT_EQ(Json(read), Json(game.board));
    EXPECT_EQ(to_text(read), to_text(game.board));
  }
}

TEST(BoardFile, FaultsAreNamedWithTheirPlace) {
  EXPECT_THAT(board_error("layout: [SP ME]\nstate: |\n  FL 2X\n"),
              HasSubstr("b.yaml:3:6: the state has the unknown code \"2X\" at B1"));
  EXPECT_THAT(board_error("layout: [SP ME]\nstate: [FL]\n"), HasSubstr("the state is 1x1; it must be 2x1"));
  EXPECT_THAT(board_error("layout: [SP ME]\nstate: [FL 2m]\n"), HasSubstr("letter case matters"));
  EXPECT_THAT(board_error("layout: [SP SP]\nstate: [FL FL]\n"), HasSubstr("a second selected fleet, FL, at B1"));
  EXPECT_THAT(board_error("layout: [[]]\nstate: [FL]\n"), HasSubstr("must be a | block of rows"));
  EXPECT_THAT(board_error("layout: [SP ME]\n"), HasSubstr("a board needs \"state\""));
  EXPECT_THAT(board_error(""), HasSubstr("a board needs \"layout\""));
  EXPECT_THAT(board_error("{outputs: {}}"), HasSubstr("a run's whole result"));
  EXPECT_THAT(board_error(least_board + "format: 2\nnews: 1"), HasSubstr("in format 2; this release reads format 1"));
  EXPECT_THAT(board_error(least_board + "ambsh: true"), HasSubstr("did you mean \"ambush\""));
  EXPECT_THAT(board_error(least_board + "confidence: [[1]]"), HasSubstr("must have 1 rows of 4"));
  EXPECT_THAT(board_error(least_board + "camera: {sight: [Z9]}"), HasSubstr("\"Z9\" is no cell"));
  EXPECT_THAT(board_error(least_board + "camera: {homography: [0,0,0,0,0,0,0,0,0]}"), HasSubstr("singular"));
}

}  // namespace
}  // namespace mapsight::board
