#pragma once

#include <array>
#include <mapsight/board/board.hpp>

namespace mapsight::pathfind {

using board::Ground;
using board::Thing;

/// Cells are numbered row by row, and this number is none of them.
inline constexpr int nowhere = -1;

/// Right, down, left and up, so that `heading ^ 2` is the way back.
inline constexpr int headings = 4;

/// What it costs to enter a cell.
struct Costs {
  int step = 1;
  int ambush = 1;                 ///< instead of `step`, on a map with ambushes
  std::vector<Ground> sheltered;  ///< where there are none
};

struct SeaCell {
  Ground ground = Ground::sea;
  Thing thing = Thing::nothing;  ///< `unknown` until it is seen
  std::array<char, 2> code{};    ///< as the board has it
  bool cleared = false;
  int cost = 1;
  double weight = 0;
  int portal = nowhere;                                                ///< where a move that ends here is carried
  std::array<int, headings> next{nowhere, nowhere, nowhere, nowhere};  ///< nowhere at land, a wall or the border

  [[nodiscard]] bool hostile() const { return board::hostile(thing); }
  [[nodiscard]] bool may_hide_hostile() const {
    return thing == Thing::unknown && (ground == Ground::enemy || ground == Ground::siren || ground == Ground::boss);
  }
};

struct SeaGate {
  std::vector<int> cells;
  std::vector<int> keys;  ///< it is closed until all of these are cleared
};

/// A board in the form that the searches use. It holds what a player knows, and so nothing of the future but the
/// spawn table.
struct Sea {
  int columns = 0;
  std::vector<SeaCell> cells;
  std::vector<SeaGate> gates;
  std::vector<board::Spawn> spawns;
  int battles = 0;
  int step_limit = 0;   ///< 0 for none
  bool ambush = false;  ///< it matters which way a move goes
  int fleet = nowhere;  ///< the one to move
  int other_fleet = nowhere;

  [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
  /// Another fleet is there, so that a click would select it. A misread board may show more than one.
  [[nodiscard]] bool taken(int cell) const { return cells[cell].thing == Thing::fleet && cell != fleet; }
  [[nodiscard]] int number(CellIndex cell) const { return cell.row * columns + cell.col; }
  [[nodiscard]] CellIndex place(int cell) const { return {cell % columns, cell / columns}; }
  [[nodiscard]] std::string name(int cell) const { return cell_name(place(cell)); }
};

/// The selected fleet is the one to move.
Sea chart(const board::Board& board, const Costs& costs);

std::vector<int> cells_holding(const Sea& sea, Thing thing);

}  // namespace mapsight::pathfind
