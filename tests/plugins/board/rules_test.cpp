#include <mapsight/board/rules.hpp>

#include "game.hpp"

namespace mapsight::board {
namespace {

/// A game by the rules, with no ambushes unless a test asks for them.
struct Match {
  explicit Match(const std::string& keys, int fleets = 1, std::uint32_t seed = 1) : map(map_from(keys)), luck(seed) {
    luck.ambush = 0;
    state = start_game(map, make_fleets(fleets, fleets), luck);
  }

  Outcome click(std::string_view cell) { return apply_move(map, state, at(cell), luck); }
  [[nodiscard]] Lines shown() const { return table_rows(board_of(map, state).state, &CellState::code); }
  [[nodiscard]] int count(Thing thing) const {
    return static_cast<int>(std::ranges::count(state.cells, thing, [](const Square& one) { return one.piece.thing; }));
  }

  Map map;
  Luck luck;
  State state;
};

TEST(Rules, ABattleBringsItsSpawnsAndTheBossEndsTheGame) {
  Match game("layout: [SP ME -- MB], spawns: [{battle: 0, enemy: 1}, {battle: 1, boss: 1}]");
  EXPECT_EQ(game.click("C1").refusal, Illegal::no_way);
  EXPECT_EQ(game.click("B1").battles, 1);
  EXPECT_THAT(game.shown(), ElementsAre("-- FL -- BO"));
  EXPECT_THAT(game.click("D1").way, ElementsAre(at("C1"), at("D1")));
  EXPECT_TRUE(game.state.won);
  EXPECT_EQ(game.state.fleet().ammo, full_ammo - 2);
}

TEST(Rules, AnIllegalClickChangesNothing) {
  Match game("layout: [SP SP -- -- -- ++ --], step_limit: 2", 2);
  game.state.fleets[0].cell = at("A1");
  game.state.fleets[1].cell = at("B1");
  EXPECT_EQ(game.click("A1").refusal, Illegal::own_cell);
  EXPECT_EQ(game.click("B1").refusal, Illegal::other_fleet);
  EXPECT_EQ(game.click("D1").refusal, Illegal::too_far);
  EXPECT_EQ(game.click("G1").refusal, Illegal::no_way);
  EXPECT_EQ(game.click("Z9").refusal, Illegal::no_way);
  EXPECT_EQ(game.state.moves, 0);
  game.state.fleet().step_limit = 3;
  EXPECT_EQ(game.click("D1").refusal, Illegal::none);
}

TEST(Rules, ASirenCrossesAWallAndCatchesAFleet) {
  Match game("layout: [SP -- -- MS], walls: [[C1, D1]], spawns: [{battle: 0, siren: 1}], siren_moves: {every: [1]}");
  EXPECT_THAT(game.click("B1").hostile_moves, ElementsAre(Link{at("D1"), at("B1")}));
  EXPECT_EQ(board_of(game.map, game.state).state[at("B1")].under, "SI");
  EXPECT_EQ(game.click("A1").battles, 1);
  EXPECT_EQ(game.state.fleet().cell, at("B1")) << "it fights where it is, whichever water is clicked";
  EXPECT_EQ(game.click("A1").refusal, Illegal::none);
}

TEST(Rules, AnEnemyMovesInItsTurnAndStopsShortOfAFleet) {
  Match game("layout: [SP -- -- ME], spawns: [{battle: 0, enemy: 1}], enemy_moves: {every: [2]}");
  EXPECT_THAT(game.click("B1").hostile_moves, IsEmpty());
  EXPECT_THAT(game.click("A1").hostile_moves, ElementsAre(Link{at("D1"), at("C1")}));
  game.state.fleet().cell = at("A1");
  ++game.state.moves;
  EXPECT_THAT(game.click("B1").hostile_moves, IsEmpty());
}

TEST(Rules, TheBossMayAppearUnderAFleet) {
  Match game("layout: [SP SP ME MB], spawns: [{battle: 0, enemy: 1}, {battle: 1, boss: 1}]", 2);
  game.state.fleets[1].cell = at("D1");
  game.click("C1");
  EXPECT_TRUE(game.state.caught(game.state.fleets[1]));
}

TEST(Rules, AFortressOpensItsGateAndAdvancesTheTable) {
  Match game(
      "layout: [-- SP -- MB], fortresses: [A1], gates: [{cells: [C1], opened_by: [A1]}], spawns: [{battle: 1, boss: "
      "1}]");
  EXPECT_EQ(game.click("D1").refusal, Illegal::no_way);
  game.click("A1");
  game.click("D1");
  EXPECT_TRUE(game.state.won);
}

TEST(Rules, NoMoveCrossesABatterysThreeCellsUntilOneEndsNextToIt) {
  Match game("layout: [-- ++ -- ++ ++, ++ -- -- -- ++, -- -- SP -- --], batteries: [{cell: A2, facing: right}]");
  EXPECT_EQ(game.click("C1").refusal, Illegal::no_way);
  EXPECT_EQ(game.click("B2").refusal, Illegal::none) << "a move may end under its fire, which does not silence it";
  game.click("C3");
  EXPECT_EQ(game.click("C1").refusal, Illegal::no_way);
  game.click("A3");
  EXPECT_EQ(game.click("C1").refusal, Illegal::none);
}

TEST(Rules, TiesBetweenWaysGoDownUpRightLeft) {
  Match game("layout: [-- -- --, -- SP --, -- -- --]");
  EXPECT_THAT(check_move(game.map, game.state, at("C3")).way, ElementsAre(at("B3"), at("C3")));
  EXPECT_THAT(check_move(game.map, game.state, at("A1")).way, ElementsAre(at("B1"), at("A1")));
}

TEST(Rules, ASirenPassesAnEnemyButDoesNotStopOnIt) {
  Match game("layout: [-- SP -- -- ME MS], spawns: [{battle: 0, enemy: 1, siren: 1}], siren_moves: {every: [1]}");
  EXPECT_THAT(game.click("A1").hostile_moves, ElementsAre(Link{at("F1"), at("D1")}));
}

TEST(Rules, AMazeChangesItsWallsEveryThirdMove) {
  Match game("layout: [-- SP -- --], maze: [[A1], [D1]]");
  for (const char* cell : {"C1", "D1", "B1"}) {
    EXPECT_EQ(game.click("A1").refusal, Illegal::no_way);
    game.click(cell);
  }
  EXPECT_EQ(game.click("D1").refusal, Illegal::no_way);
  EXPECT_EQ(game.click("A1").refusal, Illegal::none);
}

TEST(Rules, APortalCarriesOnlyAMoveThatEndsOnIt) {
  Match game("layout: [SP -- -- ++ --], portals: [[B1, E1]]");
  game.click("C1");
  EXPECT_THAT(game.click("B1").way, ElementsAre(at("B1"), at("E1")));
}

TEST(Rules, ASupplyHoldsThreeInAll) {
  Match game("layout: [SP MA]");
  game.state.fleet().ammo = 3;
  game.click("B1");
  EXPECT_EQ(game.state.fleet().ammo, 5);
  game.state.fleet().ammo = 0;
  game.click("A1");
  game.click("B1");
  EXPECT_EQ(game.state.fleet().ammo, 1);
  EXPECT_EQ(game.count(Thing::ammo), 0);
}

TEST(Rules, ChanceBringsAmbushesDecoysAndEnemiesFromMysteries) {
  Match ambushed("layout: [SP ME -- -- MB], ambush: true");
  ambushed.luck.ambush = 1;
  EXPECT_TRUE(ambushed.click("E1").ambushed);
  EXPECT_EQ(ambushed.state.fleet().cell, at("C1"));

  Match surprised("layout: [SP MM --], spawns: [{battle: 0, mystery: 1}], mystery_enemies: true");
  surprised.luck.mystery_enemy = 1;
  surprised.click("B1");
  EXPECT_TRUE(surprised.state.cells[at("C1")].piece.hostile());

  Match fooled("layout: [-- SP ME ME], spawns: [{battle: 1, enemy: 1}], sirens: [C1], decoys: true");
  fooled.luck.decoy = 1;
  fooled.click("C1");
  EXPECT_EQ(fooled.count(Thing::enemy), 2);
  EXPECT_EQ(fooled.click("A1").battles, 0);
  EXPECT_EQ(fooled.count(Thing::enemy), 1);
}

TEST(Rules, ABouncingEnemyIsMetOnItsPatrolAndBeatenOnce) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    Match game("layout: [SP -- -- --], patrols: [[B1, C1, D1]]", 1, seed);
    for (int i = 0; i < 12; ++i) game.click(cell_name({1 + i % 3, 0}));
    EXPECT_EQ(game.state.battles, 1) << seed;
  }
}

TEST(Rules, APluginsCodeActsAsDeclared) {
  Match game("layout: [SP -- -- --], codes: {Xa: hostile, Xb: obstacle, Xc: pickup}");
  for (const auto& [code, refusal] :
       {std::pair("Xa", Illegal::no_way), {"Xb", Illegal::no_way}, {"Xc", Illegal::none}}) {
    game.state.cells[at("B1")].piece = make_piece(game.map, code);
    EXPECT_EQ(check_move(game.map, game.state, at("C1")).refusal, refusal) << code;
  }
  EXPECT_EQ(game.click("B1").taken.size(), 1);
  EXPECT_THAT(error_of([] { map_from("layout: [SP], codes: {BO: pickup}"); }), HasSubstr("none of the game's"));
}

}  // namespace
}  // namespace mapsight::board
