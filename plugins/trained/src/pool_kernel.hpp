#pragma once

#include <array>
#include <cstdint>

#include "patch.hpp"

namespace mapsight::trained {

inline constexpr int directions = 8;
/// What is measured of a pixel, after its gradient in each direction: right, left, down, up, and the four diagonals.
enum Measure : std::uint8_t { lightness = directions, blueness, redness, pool_weight, measures };

/// The sums of the measures over a pool, and room to fill the widest vector.
using PoolSums = std::array<float, 16>;

/// A row of pools has a spare at each end, and the grid a spare row at each end, so that no weight needs a test.
using PoolGrid = std::array<std::array<PoolSums, most_side / pool_size + 2>, most_side / pool_size + 2>;

/// Shares each pixel's measures between the four pools round it. `luma` has the patch's rows one after another. Pool
/// (i, j) of the patch is `pools[j + 1][i + 1]`. Every instruction set gives the same result.
void pool_measures(const cv::Mat3b& patch, const float* luma, PoolGrid& pools);

}  // namespace mapsight::trained
