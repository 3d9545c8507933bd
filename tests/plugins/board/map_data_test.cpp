#include <mapsight/pipeline.hpp>

#include "game.hpp"
#include "support/paths.hpp"

namespace mapsight::board {
namespace {

/// A pipeline with one map, whose data starts on line 7.
Pipeline with_map(const std::string& data, const std::vector<std::string>& settings = {}) {
  test::Scratch scratch;
  const std::string head =
      "format: 1\nstages: {board: {use: board.merge}}\noutputs: {board: board}\nmaps:\n m:\n  board:\n";
  return Pipeline::load(scratch.write("c.yaml", head + data), {.map = "m", .settings = settings});
}

std::string map_error(const std::string& data) {
  return error_of([&] { with_map(data); });
}

const std::string small_layout = "   layout: |\n     SP me ++\n     -- MM MB\n";

TEST(MapData, ErrorsHaveTheirLineAndColumn) {
  EXPECT_THAT(map_error("   layout: |\n     SP ME\n\n     -- MX\n"),
              HasSubstr("c.yaml:10:9: the layout has the unknown code \"MX\" at B2"));
  EXPECT_THAT(map_error("   layout: |\n     SP\n     -- ME\n     -- MB\n"),
              HasSubstr("c.yaml:8:6: the layout has 1 cell in row 1, where other rows have 2"));
  EXPECT_THAT(map_error("   layout: ''\n"), HasSubstr("the layout has no rows"));
  EXPECT_THAT(map_error("   layout: {a: b}\n"), HasSubstr("must be a | block of rows"));
  EXPECT_THAT(map_error("   ambush: true\n"), HasSubstr("gives this stage no layout"));
  EXPECT_THAT(map_error(small_layout + "   walls: [[A1, B2]]\n"),
              HasSubstr("c.yaml:10:13: a wall lies between two cells that share a side"));
  EXPECT_THAT(map_error(small_layout + "   portals: [[A1, D1]]\n"),
              HasSubstr("\"D1\" is no cell of this map, which runs from A1 to C2"));
  EXPECT_THAT(map_error(small_layout + "   weights: [1 2 3, 4 x 6]\n"), HasSubstr("the weight of B2 is \"x\""));
  EXPECT_THAT(map_error(small_layout + "   when_clear: {layout: [XX]}\n"), HasSubstr("unknown code \"XX\""));
}

TEST(MapData, ALayoutPastTheLimitIsRefused) {
  std::string row;
  for (int i = 0; i < 257; ++i) row += "SP ";
  EXPECT_THAT(map_error("   layout: " + row + '\n'), HasSubstr("past the limit of 256"));
}

TEST(MapData, ASpawnWithNoCellIsOneWarning) {
  const Pipeline pipeline =
      with_map(small_layout + "   spawns:\n    - {battle: 0, enemy: 1}\n    - {battle: 1, siren: 1}\n");
  ASSERT_EQ(pipeline.warnings().size(), 1);
  EXPECT_THAT(to_string(pipeline.warnings()[0]),
              HasSubstr("c.yaml:12:7: battle 1 spawns siren: 1, but the layout has no MS"));
}

TEST(MapData, ClearModeKeepsOnlyTheWalls) {
  const std::string data = small_layout + R"(   spawns: [{battle: 2, boss: 1}]
   ambush: true
   step_limit: 3
   siren_moves: {every: [2]}
   walls: [[A1, A2]]
   portals: [[A2, C2]]
   gates: [{cells: [C2], opened_by: [B1]}]
   when_clear: {spawns: [{battle: 1, boss: 1}]}
)";
  const Board normal = with_map(data).run(Request{}).get<Board>("board");
  EXPECT_EQ(normal.map, (Map{"m",
                             normal.map.layout,
                             {{.battle = 2, .boss = 1}},
                             true,
                             3,
                             {{2}, 2},
                             {{at("A1"), at("A2")}},
                             {{at("A2"), at("C2")}},
                             {{{at("C2")}, {at("B1")}}}}));
  EXPECT_EQ(normal.map.layout[at("B1")].ground, Ground::enemy);
  EXPECT_TRUE(normal.closed(normal.map.gates[0]));
  EXPECT_EQ(
      with_map(data, {"board.clear=true"}).run(Request{}).get<Board>("board").map,
      (Map{.name = "m", .layout = normal.map.layout, .spawns = {{.battle = 1, .boss = 1}}, .walls = normal.map.walls}));
}

}  // namespace
}  // namespace mapsight::board
