#pragma once

#include <cstdint>
#include <span>

/// The inner loops of RaySums. They work in whole numbers, so every instruction set gives the same result.
namespace mapsight::fit {

inline constexpr int ray_block = 32;  ///< px; over this width the slope of a lattice's columns hardly changes

/// to[i] = from[(first + i step) / 65536], for a step of up to two pixels.
void resample(std::span<const std::uint8_t> from, int first, int step, std::span<std::uint8_t> to);

/// For each x of a block, sums[x] = the sum of block[x + offset] over at most 128 offsets. Returns how sharply those
/// sums peak: the sum of ((sums[x] - their mean) / 8)^2 over the ones above that mean.
std::int32_t sum_rays(const std::uint8_t* block, std::span<const int> offsets, std::span<std::int16_t, ray_block> sums);

}  // namespace mapsight::fit
