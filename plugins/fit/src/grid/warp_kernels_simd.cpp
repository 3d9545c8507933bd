#include "grid/warp_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/warp_kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::fit::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, warp_block>;
using Ints = hn::RebindToSigned<Floats>;

template <int byte>
hn::Vec<Floats> channel(hn::Vec<Ints> packed) {
  return hn::ConvertTo(Floats(), hn::And(hn::ShiftRight<8 * byte>(packed), hn::Set(Ints(), 255)));
}

/// One channel of a row at `share` from a left pixel to a right one, whose channels start at its second byte.
template <int c>
hn::Vec<Floats> blend(hn::Vec<Ints> left, hn::Vec<Ints> right, hn::Vec<Floats> share) {
  return channel<c>(left) + (channel<c + 1>(right) - channel<c>(left)) * share;
}

/// Within 0 to `last`, and 0 for what is not a number.
hn::Vec<Floats> bounded(hn::Vec<Floats> value, float last) {
  return hn::Min(hn::IfThenElseZero(value > hn::Zero(Floats()), value), hn::Set(Floats(), last));
}

void warp_lanes(WarpSource source, std::array<float, 3> start, std::array<float, 3> step, int width,
                std::int32_t* row) {
  const Floats d;
  const Ints di;
  const auto* words = reinterpret_cast<const std::int32_t*>(source.pixels);
  for (int first = 0; first < width; first += static_cast<int>(hn::Lanes(d))) {
    const auto index = hn::Iota(d, static_cast<float>(first));
    const auto w = hn::Set(d, 1) / (hn::Set(d, start[2]) + index * hn::Set(d, step[2]));
    const auto x = bounded((hn::Set(d, start[0]) + index * hn::Set(d, step[0])) * w, source.width - 1.0F);
    const auto y = bounded((hn::Set(d, start[1]) + index * hn::Set(d, step[1])) * w, source.height - 1.0F);
    const auto column = hn::Min(hn::ConvertTo(di, x), hn::Set(di, source.width - 2));
    const auto line = hn::Min(hn::ConvertTo(di, y), hn::Set(di, source.height - 2));
    const auto across = x - hn::ConvertTo(d, column);
    const auto down = y - hn::ConvertTo(d, line);

    // Two pixels are six bytes: read as the first four and the last four, nothing beyond them is touched.
    const auto upper = line * hn::Set(di, source.stride) + column * hn::Set(di, 3);
    const auto lower = upper + hn::Set(di, source.stride);
    const auto a = hn::GatherOffset(di, words, upper);
    const auto b = hn::GatherOffset(di, words, upper + hn::Set(di, 2));
    const auto c = hn::GatherOffset(di, words, lower);
    const auto e = hn::GatherOffset(di, words, lower + hn::Set(di, 2));
    const auto half = hn::Set(d, 0.5F);
    const auto blue = blend<0>(a, b, across);
    const auto green = blend<1>(a, b, across);
    const auto red = blend<2>(a, b, across);
    hn::StoreU(hn::ConvertTo(di, blue + (blend<0>(c, e, across) - blue) * down + half) |
                   hn::ShiftLeft<8>(hn::ConvertTo(di, green + (blend<1>(c, e, across) - green) * down + half)) |
                   hn::ShiftLeft<16>(hn::ConvertTo(di, red + (blend<2>(c, e, across) - red) * down + half)),
               di, row + first);
  }
}

hn::Vec<Floats> squared_change(const std::int32_t* from, const std::int32_t* to) {
  const auto before = hn::LoadU(Ints(), from);
  const auto after = hn::LoadU(Ints(), to);
  const auto blue = channel<0>(after) - channel<0>(before);
  const auto green = channel<1>(after) - channel<1>(before);
  const auto red = channel<2>(after) - channel<2>(before);
  return blue * blue + green * green + red * red;
}

void diagonal_lanes(const std::int32_t* upper, const std::int32_t* lower, int width, float* difference, float* sum) {
  const Floats d;
  for (int x = 0; x < width; x += static_cast<int>(hn::Lanes(d))) {
    const auto falling = squared_change(upper + x, lower + x + 1);
    const auto rising = squared_change(lower + x, upper + x + 1);
    hn::StoreU(falling - rising, d, difference + x);
    hn::StoreU(falling + rising, d, sum + x);
  }
}

}  // namespace mapsight::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::fit {

HWY_EXPORT(warp_lanes);
HWY_EXPORT(diagonal_lanes);

void warp_row(const WarpSource& source, const std::array<float, 3>& start, const std::array<float, 3>& step, int width,
              std::int32_t* row) {
  HWY_DYNAMIC_DISPATCH(warp_lanes)(source, start, step, width, row);
}

void diagonal_row(const std::int32_t* upper, const std::int32_t* lower, int width, float* difference, float* sum) {
  HWY_DYNAMIC_DISPATCH(diagonal_lanes)(upper, lower, width, difference, sum);
}

}  // namespace mapsight::fit
#endif
