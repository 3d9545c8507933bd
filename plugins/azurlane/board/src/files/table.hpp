#pragma once

#include <mapsight/board/map.hpp>
#include <mapsight/codec.hpp>

namespace mapsight::board {

/// What checking a map or a board file has found.
struct Findings {
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;

  /// Throws the errors, if there are any.
  void raise() const {
    if (!errors.empty()) throw PipelineError(errors);
  }
};

using Table = Grid<Located<std::string>>;

/// What read_rows() gives. Its faults go to the findings, and the table is then empty.
Table read_table(const Node& node, const std::string& subject, Findings& findings);

/// False, with an error, unless the table has the size of the layout.
bool check_size(const Table& table, int columns, int rows, const std::string& subject, Findings& findings);

/// A table of the layout's size that holds numbers from `min` to `max`. Throws PipelineError, with the `fault` of each
/// word that is no such number.
Grid<double> read_numbers(const Node& node, const std::string& subject, const Grid<Tile>& layout, double min,
                          double max, std::string (*fault)(CellIndex, const std::string&));

/// The cell of that name, or else an error and A1.
CellIndex read_cell(const Located<std::string>& name, const Grid<Tile>& layout, Findings& findings);

/// The reverse of read_table(): each row as its words with a blank between them.
template <class T, class Word>
std::vector<std::string> table_rows(const Grid<T>& grid, Word word) {
  std::vector<std::string> rows(grid.rows());
  for (const CellIndex cell : grid.places()) {
    if (cell.col > 0) rows[cell.row] += ' ';
    rows[cell.row] += std::invoke(word, grid[cell]);
  }
  return rows;
}

/// Those rows as a list; null for none.
Node text_rows(std::vector<std::string> rows);

}  // namespace mapsight::board
