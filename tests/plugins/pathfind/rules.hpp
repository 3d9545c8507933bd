#pragma once

#include <set>

#include "boards.hpp"

namespace mapsight::pathfind::test {

/// The rules of moving, stated on the board itself and sharing nothing with the search.
struct Rules {
  const board::Board& board;
  std::set<std::string> beaten;

  [[nodiscard]] bool hostile(CellIndex cell) const {
    return board::hostile(board::thing_of(board.state[cell].code)) && !beaten.contains(cell_name(cell));
  }

  [[nodiscard]] bool other_fleet(CellIndex cell) const { return board.state[cell].code == "Fl"; }

  [[nodiscard]] bool open(CellIndex cell) const {
    if (!board.state.contains(cell) || board.state[cell].code == "++") return false;
    const auto turned = [&](CellIndex key) {
      const board::CellState& cell = board.state[key];
      return cell.cleared || cell.code == "FL" || cell.code == "Fl" || beaten.contains(cell_name(key));
    };
    return std::ranges::none_of(board.map.gates, [&](const board::Gate& gate) {
      return std::ranges::count(gate.cells, cell) > 0 && !std::ranges::all_of(gate.opened_by, turned);
    });
  }

  [[nodiscard]] std::vector<CellIndex> neighbours(CellIndex from) const {
    std::vector<CellIndex> all{
        {from.col - 1, from.row}, {from.col + 1, from.row}, {from.col, from.row - 1}, {from.col, from.row + 1}};
    std::erase_if(all, [&](CellIndex to) {
      const auto parts = [&](board::Link wall) {
        return wall == board::Link{from, to} || wall == board::Link{to, from};
      };
      return !open(to) || std::ranges::any_of(board.map.walls, parts);
    });
    return all;
  }

  [[nodiscard]] std::optional<CellIndex> portal(CellIndex cell) const {
    const auto link = std::ranges::find(board.map.portals, cell, &board::Link::from);
    return link == board.map.portals.end() ? std::nullopt : std::optional(link->to);
  }

  [[nodiscard]] int cost(CellIndex cell) const {
    const std::string& code = board.map.layout[cell].code;
    return board.map.ambush && code != "ME" && code != "MB" && code != "MM" && code != "MA" ? 10 : 1;
  }

  [[nodiscard]] bool within_limit(std::size_t steps) const {
    return board.map.step_limit == 0 || std::cmp_less_equal(steps, board.map.step_limit);
  }

  /// Ends a move on a cell. True if that was a fight.
  bool stop_on(CellIndex cell) { return hostile(cell) && beaten.insert(cell_name(cell)).second; }
};

}  // namespace mapsight::pathfind::test
