#include "lattice/ray_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lattice/ray_kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::fit::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void add_blocks(std::span<const std::uint8_t* const> rows, int blocks, std::int16_t* sums) {
  const hn::CappedTag<std::int16_t, ray_block / 2> words;
  const hn::Rebind<std::uint8_t, decltype(words)> bytes;
  const int lanes = static_cast<int>(hn::Lanes(words));
  for (int x = 0; x < blocks * ray_block; x += 2 * lanes) {
    auto first = hn::Zero(words);
    auto second = hn::Zero(words);
    for (const std::uint8_t* row : rows) {
      first += hn::PromoteTo(words, hn::LoadU(bytes, row + x));
      second += hn::PromoteTo(words, hn::LoadU(bytes, row + x + lanes));
    }
    hn::StoreU(first, words, sums + x);
    hn::StoreU(second, words, sums + x + lanes);
  }
}

void block_energies(const std::int16_t* values, int blocks, std::int32_t* energies) {
  const hn::CappedTag<std::int32_t, ray_block> ints;
  const hn::Rebind<std::int16_t, decltype(ints)> words;
  for (int block = 0; block < blocks; ++block, values += ray_block) {
    auto sum = hn::Zero(ints);
    for (std::size_t x = 0; x < ray_block; x += hn::Lanes(ints))
      sum += hn::PromoteTo(ints, hn::LoadU(words, values + x));
    const auto mean = hn::Set(ints, hn::GetLane(hn::SumOfLanes(ints, sum)) / ray_block);
    auto energy = hn::Zero(ints);
    for (std::size_t x = 0; x < ray_block; x += hn::Lanes(ints)) {
      const auto above = hn::Max(hn::PromoteTo(ints, hn::LoadU(words, values + x)) - mean, hn::Zero(ints));
      energy += hn::ShiftRight<3>(above) * hn::ShiftRight<3>(above);
    }
    energies[block] = hn::GetLane(hn::SumOfLanes(ints, energy));
  }
}

}  // namespace mapsight::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::fit {

HWY_EXPORT(add_blocks);
HWY_EXPORT(block_energies);

void add_rows(std::span<const std::uint8_t* const> rows, int blocks, std::int16_t* sums) {
  HWY_DYNAMIC_DISPATCH(add_blocks)(rows, blocks, sums);
}

void peak_energies(const std::int16_t* values, int blocks, std::int32_t* energies) {
  HWY_DYNAMIC_DISPATCH(block_energies)(values, blocks, energies);
}

}  // namespace mapsight::fit
#endif
