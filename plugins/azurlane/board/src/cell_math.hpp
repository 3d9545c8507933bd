#pragma once

#include <algorithm>
#include <mapsight/board/rules/moves.hpp>

namespace mapsight::board {

constexpr CellIndex operator+(CellIndex a, CellIndex b) { return {a.col + b.col, a.row + b.row}; }
constexpr CellIndex operator-(CellIndex a, CellIndex b) { return {a.col - b.col, a.row - b.row}; }

/// A cell's top-left corner, in tile coordinates.
inline cv::Point2d corner_of(CellIndex cell) { return cv::Point2d(cell.col, cell.row); }
inline cv::Point2d centre_of(CellIndex cell) { return {cell.col + 0.5, cell.row + 0.5}; }

/// What a cell holds, looking through a fleet.
inline std::string_view code_under_fleet(const CellState& cell) { return cell.under.empty() ? cell.code : cell.under; }

/// The cells that hold a kind of thing, row by row.
inline std::vector<CellIndex> cells_with(const Grid<CellState>& state, Thing thing) {
  std::vector<CellIndex> cells = state.places();
  std::erase_if(cells, [&](CellIndex cell) { return thing_of(state[cell].code) != thing; });
  return cells;
}

/// One side of a board, so that a rule for borders is written once.
struct Side {
  bool across;  ///< left or right: it bounds the columns
  int outward;  ///< -1 for left and top, +1 for right and bottom

  template <class Four>
  auto& of(Four& four) const {
    if (across) return outward < 0 ? four.left : four.right;
    return outward < 0 ? four.top : four.bottom;
  }

  [[nodiscard]] int along(CellIndex cell) const { return across ? cell.col : cell.row; }
  /// The lattice line on this side of a cell.
  [[nodiscard]] int line_of(CellIndex cell) const { return along(cell) + (outward > 0 ? 1 : 0); }
  [[nodiscard]] bool beyond(CellIndex cell, int line) const { return (line_of(cell) - line) * outward > 0; }

  template <class T>
  [[nodiscard]] int edge_of(const Grid<T>& grid) const {
    return outward < 0 ? 0 : along({grid.columns(), grid.rows()});
  }
};

inline constexpr std::array<Side, 4> sides{{{true, -1}, {true, 1}, {false, -1}, {false, 1}}};

}  // namespace mapsight::board
