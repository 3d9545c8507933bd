#pragma once

#include <bitset>
#include <vector>

namespace mapsight::board {

inline constexpr std::size_t most_to_cover = 256;  ///< the largest real map has 200 cells
using CellSet = std::bitset<most_to_cover>;

/// The indices of the fewest sets that hold all that any of them holds. Of equal sets, the first is used.
/// It is exact, by branch and bound, unless the search passes a fixed budget; then it is the best found, and no worse
/// than the greedy choice.
std::vector<std::size_t> smallest_cover(const std::vector<CellSet>& sets);

}  // namespace mapsight::board
