#pragma once

#include <cstdint>
#include <span>

namespace mapsight::fit {

inline constexpr int ray_block = 32;  ///< px; over this width the slope of a lattice's columns hardly changes

/// sums[x] = the sum of row[x] over at most 128 rows, for `blocks` blocks of `ray_block`.
void add_rows(std::span<const std::uint8_t* const> rows, int blocks, std::int16_t* sums);

/// For each block, the sum of ((value - the block's mean) / 8)^2 over the values above that mean.
void peak_energies(const std::int16_t* values, int blocks, std::int32_t* energies);

}  // namespace mapsight::fit
