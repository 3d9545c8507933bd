#pragma once

#include <sstream>

#include "pathfind/src/planner.hpp"

/// Boards for the tests and benchmarks of planning.
namespace mapsight::pathfind::test {

inline CellIndex at(const std::string& name) { return parse_cell_name(name).value_or(CellIndex{-1, -1}); }

inline std::string names(const std::vector<CellIndex>& cells) {
  std::string text;
  for (const CellIndex cell : cells) text.append(text.empty() ? "" : " ").append(cell_name(cell));
  return text;
}

inline std::string clicked(const Plan& plan) {
  std::vector<CellIndex> cells;
  cells.reserve(plan.clicks.size());
  for (const Click& click : plan.clicks) cells.push_back(click.cell);
  return names(cells);
}

/// The campaign's costs, and the priorities that planner.yaml ships.
inline Policy campaign_policy() {
  return {.costs = {1, 10, {Ground::enemy, Ground::boss, Ground::mystery, Ground::ammo}},
          .mystery = 500,
          .look_ahead = 100,
          .travel = 0.01,
          .resupply = 450};
}

/// Sets a cell's layout from a layout code, or its state from a state code along with the ground that suits it.
inline void put(board::Board& board, CellIndex cell, const std::string& code) {
  static const std::map<std::string, Ground> grounds{
      {"--", Ground::sea},  {"++", Ground::land},    {"SP", Ground::fleet_start}, {"ME", Ground::enemy},
      {"MB", Ground::boss}, {"MM", Ground::mystery}, {"MS", Ground::siren},       {"MA", Ground::ammo}};
  static const std::map<Thing, std::string> hosts{
      {Thing::enemy, "ME"}, {Thing::boss, "MB"}, {Thing::mystery, "MM"}, {Thing::siren, "MS"}, {Thing::ammo, "MA"}};
  const auto host = hosts.find(board::thing_of(code));
  const bool bare = grounds.contains(code);
  std::string ground = bare ? code : "--";
  if (host != hosts.end()) ground = host->second;
  board.map.layout[cell] = {.ground = grounds.at(ground), .code = ground};
  board.state[cell] = {.code = bare && code != "++" ? "--" : code, .cleared = code == "=="};
}

/// A board from rows that mix layout and state codes.
inline board::Board board_of(const std::vector<std::string>& rows) {
  const int columns = static_cast<int>(rows.front().size() + 1) / 3;
  board::Board board = board::starting_board({.layout = {columns, static_cast<int>(rows.size())}});
  for (const CellIndex cell : board.state.places()) put(board, cell, rows[cell.row].substr(3 * cell.col, 2));
  return board;
}

inline Plan plan_to(const board::Board& board, const std::string& goal, Mover mover = Mover::selected) {
  return make_plan(board, campaign_policy(), at(goal), mover);
}

}  // namespace mapsight::pathfind::test
