#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace mapsight {

/// Looks a cell up among cells that are listed row by row.
template <class AnyCell>
const AnyCell* find_cell(const std::vector<AnyCell>& cells, int col, int row) {
  const auto place = [](const AnyCell& cell) { return std::pair(cell.row, cell.col); };
  const auto found = std::ranges::lower_bound(cells, std::pair(row, col), {}, place);
  return found != cells.end() && place(*found) == std::pair(row, col) ? &*found : nullptr;
}

}  // namespace mapsight
