#include <random>

#include "passes.hpp"
#include "plugins/pathfind/boards.hpp"

namespace mapsight::pathfind::test {
namespace {

/// 20x10 with ambushes. Four walls of land each have two gaps, and an enemy in both, so every route has four blockers
/// and the search covers nearly the whole board. Two more enemies make ten.
board::Board four_roadblocks() {
  board::Board board = board::starting_board({.layout = {20, 10}, .ambush = true});
  std::mt19937 random;
  for (const CellIndex cell : board.state.places()) {
    const bool wall = cell.col % 4 == 0 && cell.col > 0;
    const bool gap = cell.row == 2 || cell.row == 7;
    put(board, cell, wall ? (gap ? "2M" : "++") : (random() % 3 == 0 ? "ME" : "--"));
  }
  for (const auto& [cell, code] : {std::pair("A1", "FL"), {"B6", "1L"}, {"K5", "1L"}, {"T10", "BO"}})
    put(board, at(cell), code);
  return board;
}

/// The same before the boss, with 24 enemies in reach: the most that looking ahead weighs. No choice opens the way
/// fully, so none of them is skipped.
board::Board crowded() {
  board::Board board = four_roadblocks();
  for (const char* cell : {"T10", "T1", "R5", "O9"}) put(board, at(cell), "MB");
  for (int row = 0; row < 10; ++row) {
    for (const int col : {4, 8}) put(board, {col, row}, "--");
    for (const int col : {2, 6, 10}) put(board, {col, row}, row == 4 ? "--" : "1L");
  }
  for (int battle = 1; battle <= 6; ++battle)
    board.map.spawns.push_back({.battle = battle, .enemy = 2, .boss = battle / 6});
  return board;
}

/// Each times the whole of make_plan: from the board to the clicks.
void route_with_four_blockers(benchmark::State& state) {
  const board::Board board = four_roadblocks();
  const Policy policy = campaign_policy();
  if (make_plan(board, policy, at("T10")).blockers.size() != 4) state.SkipWithError("not four blockers");
  for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(make_plan(board, policy, CellIndex{19, 9}));
  bench::count_passes(state);
}

void time_choice(benchmark::State& state, const board::Board& board) {
  const Policy policy = campaign_policy();
  if (!make_plan(board, policy).expected_extra_fights) state.SkipWithError("it did not look ahead");
  for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(make_plan(board, policy));
  bench::count_passes(state);
}

void target_on_a_crowded_board(benchmark::State& state) { time_choice(state, crowded()); }

/// The campaign's largest map, with every third enemy cell filled and all its later spawns to come.
void target_on_map_15_4(benchmark::State& state) {
  const Pipeline chapter = Pipeline::load("azurlane/chapter-15", {.map = "15-4"});
  board::Board board = chapter.run(Request{.outputs = {"board"}}).get<board::Board>("board");
  int hosts = 0;
  for (const CellIndex cell : board.state.places()) {
    const Ground ground = board.map.layout[cell].ground;
    if (ground != Ground::land) board.state[cell].code = ground == Ground::enemy && ++hosts % 3 == 0 ? "2M" : "--";
  }
  board.state[at("H3")].code = "FL";
  time_choice(state, board);
}

BENCHMARK(route_with_four_blockers)->Unit(benchmark::kMicrosecond);
BENCHMARK(target_on_map_15_4)->Unit(benchmark::kMicrosecond);
BENCHMARK(target_on_a_crowded_board)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace mapsight::pathfind::test
