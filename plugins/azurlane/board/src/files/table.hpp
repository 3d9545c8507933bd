#pragma once

#include <mapsight/board/grid.hpp>
#include <mapsight/codec.hpp>

namespace mapsight::board {

/// What checking a map or a board file has found.
struct Findings {
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;
};

using Table = Grid<Located<std::string>>;

/// What read_rows() gives. Its faults go to the findings, and the table is then empty.
Table read_table(const Node& node, const std::string& subject, Findings& findings);

/// False, with an error, unless the table has the size of the layout.
bool check_size(const Table& table, int columns, int rows, const std::string& subject, Findings& findings);

/// The reverse: each row as its words with a blank between them.
template <class T, class Word>
std::vector<std::string> table_rows(const Grid<T>& grid, Word word) {
  std::vector<std::string> rows(grid.rows());
  for (const CellIndex cell : grid.places()) {
    if (cell.col > 0) rows[cell.row] += ' ';
    rows[cell.row] += std::invoke(word, grid[cell]);
  }
  return rows;
}

}  // namespace mapsight::board
