#include "capture/curve_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "capture/curve_kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::preprocess::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Levels = hn::ScalableTag<std::uint8_t>;
constexpr int curve_piece = 16;  // bytes that one shuffle picks from

/// Each piece of the curve serves the levels that fall in it. The others get an index with its top bit set, and so 0.
HWY_INLINE hn::Vec<Levels> look_up(const std::uint8_t* curve, hn::Vec<Levels> levels) {
  const Levels tag;
  auto found = hn::Zero(tag);
  for (int first = 0; first < 256; first += curve_piece, levels -= hn::Set(tag, curve_piece)) {
    const auto index = hn::And(hn::SaturatedAdd(levels, hn::Set(tag, 128 - curve_piece)), hn::Set(tag, 0x8F));
    const auto piece = hn::LoadDup128(tag, curve + first);
    found = hn::Or(found, hn::TableLookupBytesOr0(piece, index));
  }
  return found;
}

void apply_row_curves(const Curves& curves, const std::uint8_t* from, int count, std::uint8_t* to) {
  const int lanes = static_cast<int>(hn::Lanes(Levels()));
  int x = 0;
  // Narrow vectors are no quicker than the plain loop.
  for (; lanes > curve_piece && x + lanes <= count; x += lanes) {
    hn::Vec<Levels> blue;
    hn::Vec<Levels> green;
    hn::Vec<Levels> red;
    hn::LoadInterleaved3(Levels(), from + 3 * x, blue, green, red);
    hn::StoreInterleaved3(look_up(curves[0].data(), blue), look_up(curves[1].data(), green),
                          look_up(curves[2].data(), red), Levels(), to + 3 * x);
  }
  for (; x < count; ++x) {
    for (int c = 0; c < 3; ++c) to[3 * x + c] = curves[c][from[3 * x + c]];
  }
}

}  // namespace mapsight::preprocess::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::preprocess {

HWY_EXPORT(apply_row_curves);

void apply_curves(const Curves& curves, const std::uint8_t* from, int count, std::uint8_t* to) {
  HWY_DYNAMIC_DISPATCH(apply_row_curves)(curves, from, count, to);
}

}  // namespace mapsight::preprocess
#endif
