#include "lattice/ray_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lattice/ray_kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::fit::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void resample_bytes(std::span<const std::uint8_t> from, int first, int step, std::span<std::uint8_t> to) {
  constexpr int fraction_bits = 16;
  constexpr int table_size = 16;  // bytes that one shuffle picks from
  const hn::CappedTag<std::int32_t, table_size / 2> places;
  const hn::Rebind<std::uint8_t, decltype(places)> picks;
  const hn::CappedTag<std::uint8_t, table_size> table;
  const std::size_t lanes = hn::Lanes(places);
  const auto steps = hn::Iota(places, 0) * hn::Set(places, step);
  std::size_t i = 0;
  int place = first;
  for (; i + lanes <= to.size() && (place >> fraction_bits) + table_size <= std::ssize(from); i += lanes) {
    const auto indices = hn::ShiftRight<fraction_bits>(hn::Set(places, place % (1 << fraction_bits)) + steps);
    const auto near = hn::LoadU(table, &from[place >> fraction_bits]);
    hn::StoreU(hn::TableLookupBytes(near, hn::DemoteTo(picks, indices)), picks, &to[i]);
    place += static_cast<int>(lanes) * step;
  }
  for (; i < to.size(); ++i, place += step) to[i] = from[place >> fraction_bits];
}

std::int32_t sum_block(const std::uint8_t* block, std::span<const int> offsets, std::int16_t* sums) {
  const hn::CappedTag<std::int16_t, ray_block> words;
  const hn::Rebind<std::uint8_t, decltype(words)> bytes;
  for (std::size_t x = 0; x < ray_block; x += hn::Lanes(words)) {
    auto sum = hn::Zero(words);
    HWY_UNROLL(4)
    for (const int offset : offsets) sum += hn::PromoteTo(words, hn::LoadU(bytes, block + x + offset));
    hn::StoreU(sum, words, sums + x);
  }

  const hn::CappedTag<std::int32_t, ray_block> ints;
  const hn::Rebind<std::int16_t, decltype(ints)> int_words;
  auto total = hn::Zero(ints);
  for (std::size_t x = 0; x < ray_block; x += hn::Lanes(ints))
    total += hn::PromoteTo(ints, hn::LoadU(int_words, sums + x));
  const auto mean = hn::Set(ints, hn::GetLane(hn::SumOfLanes(ints, total)) / ray_block);
  auto energy = hn::Zero(ints);
  for (std::size_t x = 0; x < ray_block; x += hn::Lanes(ints)) {
    const auto above = hn::Max(hn::PromoteTo(ints, hn::LoadU(int_words, sums + x)) - mean, hn::Zero(ints));
    energy += hn::ShiftRight<3>(above) * hn::ShiftRight<3>(above);
  }
  return hn::GetLane(hn::SumOfLanes(ints, energy));
}

}  // namespace mapsight::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::fit {

HWY_EXPORT(resample_bytes);
HWY_EXPORT(sum_block);

void resample(std::span<const std::uint8_t> from, int first, int step, std::span<std::uint8_t> to) {
  HWY_DYNAMIC_DISPATCH(resample_bytes)(from, first, step, to);
}

std::int32_t sum_rays(const std::uint8_t* block, std::span<const int> offsets,
                      std::span<std::int16_t, ray_block> sums) {
  return HWY_DYNAMIC_DISPATCH(sum_block)(block, offsets, sums.data());
}

}  // namespace mapsight::fit
#endif
