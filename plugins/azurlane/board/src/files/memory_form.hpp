#pragma once

#include "files/form.hpp"

/// The parts of a board file that hold something for each cell, and its key `memory`.
namespace mapsight::board {

inline constexpr double any_count = 1e9;

/// A list of rows, with one member of each cell.
template <class T>
Form::Part each_cell(Board& board, T CellState::*member) {
  return [&board, member](Form& form) {
    CellState sample;
    form.rows(board.state.columns(), board.state.rows(), [&](Form& item, CellIndex cell) {
      declare(item, (item.describing() ? sample : board.state[cell]).*member);
    });
  };
}

/// A mapping from cells to one member, for those where it is not as constructed.
template <class T>
Form::Part some_cells(Board& board, T CellState::*member) {
  return [&board, member](Form& form) {
    CellState sample;
    std::vector<std::string> names;
    for (const CellIndex cell : board.state.places()) {
      if (board.state[cell].*member != sample.*member) names.push_back(cell_name(cell));
    }
    form.entries(names, [&](Form& item, const std::string& name) {
      const CellIndex cell = item.reading() ? read_cell({name, item.node().where}, board.map.layout, item.findings())
                                            : parse_cell_name(name).value_or(CellIndex{});
      declare(item, (item.describing() ? sample : board.state[cell]).*member);
    });
  };
}

void declare(Form& form, IgnoredMove& move);

/// What a file leaves out keeps the value that the board's state gave it.
void declare_memory(Form& form, Board& board);

}  // namespace mapsight::board
