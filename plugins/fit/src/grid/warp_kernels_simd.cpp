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

/// Two words that lie together in memory, from their third byte on.
hn::Vec<Ints> middle_word(hn::Vec<Ints> first, hn::Vec<Ints> second) {
  return hn::And(hn::ShiftRight<16>(first), hn::Set(Ints(), 0xFFFF)) | hn::ShiftLeft<16>(second);
}

constexpr int warp_stretch = 16 * warp_block;

/// It fetches the pixels by plain loads, in a pass of their own. That is three times as fast as gather instructions.
void warp_part(WarpSource source, std::array<float, 3> start, std::array<float, 3> step, int first, int count,
               std::int32_t* row) {
  const Floats d;
  const Ints di;
  const auto lanes = static_cast<int>(hn::Lanes(d));
  std::array<std::int32_t, warp_stretch> offsets;
  std::array<float, warp_stretch> acrosses;
  std::array<float, warp_stretch> downs;
  for (int i = 0; i < count; i += lanes) {
    const auto index = hn::Iota(d, 0) + hn::Set(d, static_cast<float>(first + i));
    const auto w = hn::Set(d, 1) / (hn::Set(d, start[2]) + index * hn::Set(d, step[2]));
    const auto x = bounded((hn::Set(d, start[0]) + index * hn::Set(d, step[0])) * w, source.width - 1.0F);
    const auto y = bounded((hn::Set(d, start[1]) + index * hn::Set(d, step[1])) * w, source.height - 1.0F);
    const auto column = hn::Min(hn::ConvertTo(di, x), hn::Set(di, source.width - 2));
    const auto line = hn::Min(hn::ConvertTo(di, y), hn::Set(di, source.height - 2));
    hn::StoreU(x - hn::ConvertTo(d, column), d, &acrosses[i]);
    hn::StoreU(y - hn::ConvertTo(d, line), d, &downs[i]);
    hn::StoreU(line * hn::Set(di, source.stride) + column * hn::Set(di, 3), di, &offsets[i]);
  }

  // Two pixels are six bytes. The two more that are read lie after the upper pair and before the lower.
  std::array<std::int32_t, 2 * warp_stretch> uppers;
  std::array<std::int32_t, 2 * warp_stretch> lowers;
  for (int i = 0; i < count; ++i) {
    const std::uint8_t* upper = source.pixels + offsets[i];
    hwy::CopyBytes<8>(upper, &uppers[2 * i]);
    hwy::CopyBytes<8>(upper + source.stride - 2, &lowers[2 * i]);
  }

  for (int i = 0; i < count; i += lanes) {
    hn::Vec<Ints> a;
    hn::Vec<Ints> after;
    hn::Vec<Ints> before;
    hn::Vec<Ints> e;
    hn::LoadInterleaved2(di, &uppers[2 * i], a, after);
    hn::LoadInterleaved2(di, &lowers[2 * i], before, e);
    const auto b = middle_word(a, after);
    const auto c = middle_word(before, e);
    const auto across = hn::LoadU(d, &acrosses[i]);
    const auto down = hn::LoadU(d, &downs[i]);
    const auto half = hn::Set(d, 0.5F);
    const auto blue = blend<0>(a, b, across);
    const auto green = blend<1>(a, b, across);
    const auto red = blend<2>(a, b, across);
    hn::StoreU(hn::ConvertTo(di, blue + (blend<0>(c, e, across) - blue) * down + half) |
                   hn::ShiftLeft<8>(hn::ConvertTo(di, green + (blend<1>(c, e, across) - green) * down + half)) |
                   hn::ShiftLeft<16>(hn::ConvertTo(di, red + (blend<2>(c, e, across) - red) * down + half)),
               di, row + first + i);
  }
}

void warp_lanes(WarpSource source, std::array<float, 3> start, std::array<float, 3> step, int width,
                std::int32_t* row) {
  for (int first = 0; first < width; first += warp_stretch)
    warp_part(source, start, step, first, HWY_MIN(warp_stretch, width - first), row);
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
