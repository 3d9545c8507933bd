#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

/// Cells as people write them: columns are letters, and rows count from 1 at the top.
namespace mapsight {

/// The code of a cell on which something stands that the reader cannot name.
inline constexpr std::string_view unknown_code = "??";

/// A cell's place, counted from 0.
struct CellIndex {
  int col = 0;
  int row = 0;

  bool operator==(const CellIndex&) const = default;
};

/// "A" to "Z", then "AA".
std::string column_name(int col);
/// "C2" for column 2 and row 1.
std::string cell_name(CellIndex cell);
/// Reads a cell's name in either letter case; empty if it is none.
std::optional<CellIndex> parse_cell_name(std::string_view name);

/// A grid of two-character codes, with letters above and numbers on the left.
std::string lettered_grid(int columns, int rows, const std::function<std::string(CellIndex)>& code_at);

}  // namespace mapsight
