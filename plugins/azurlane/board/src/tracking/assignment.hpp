#pragma once

#include <mapsight/board/grid.hpp>

namespace mapsight::board {

/// Gives each row a column of its own, at the least total cost, and returns the columns. There must be at least as
/// many columns as rows. This is the Hungarian method by shortest augmenting paths: O(rows^2 columns).
std::vector<int> cheapest_assignment(const Grid<int>& cost);

}  // namespace mapsight::board
