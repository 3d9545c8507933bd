#include "swatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "swatch_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::classify::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint32_t, Swatch::capacity>;
using Ints = hn::RebindToSigned<Words>;
using Floats = hn::Rebind<float, Words>;

/// 0 is blue, 1 green and 2 red.
template <int primary>
HWY_INLINE hn::Vec<Ints> primary_of(const std::uint32_t* colours) {
  return hn::BitCast(Ints(), hn::ShiftRight<8 * primary>(hn::LoadU(Words(), colours)) & hn::Set(Words(), 0xFF));
}

/// Whether low <= part / whole <= high, with no division.
HWY_INLINE hn::Mask<Floats> ratio_within(hn::Vec<Ints> part, hn::Vec<Ints> whole, float low, float high) {
  const Floats floats;
  const auto above = hn::ConvertTo(floats, part);
  const auto below = hn::ConvertTo(floats, hn::Max(whole, hn::Set(Ints(), 1)));
  return hn::And(above >= hn::Set(floats, low) * below, above <= hn::Set(floats, high) * below);
}

int count_colours(const Swatch& swatch, const ColourRange& range) {
  constexpr float sector = 60;  // degrees between a primary and its neighbouring secondary
  constexpr float sectors = 6;
  // A range that wraps is the two ranges that end at its second hue and start at its first.
  const float hue_from = range.hue[0] / sector;
  const float hue_to = range.hue[1] / sector;
  const float turn = hue_from > hue_to ? sectors : 0;

  const Ints ints;
  std::size_t count = 0;
  for (int i = 0; i < swatch.size(); i += hn::Lanes(ints)) {
    const auto blue = primary_of<0>(&swatch.colours()[i]);
    const auto green = primary_of<1>(&swatch.colours()[i]);
    const auto red = primary_of<2>(&swatch.colours()[i]);
    const auto top = hn::Max(hn::Max(blue, green), red);
    const auto chroma = top - hn::Min(hn::Min(blue, green), red);
    // The hue, in sectors, is this over the chroma.
    const auto two = chroma + chroma;
    const auto from_red = green - blue + hn::IfThenElseZero(green < blue, two + two + two);
    const auto from_others = hn::IfThenElse(top == green, two + blue - red, two + two + red - green);
    const auto hue = hn::IfThenElse(top == red, from_red, from_others);

    const auto has_hue =
        hn::Or(ratio_within(hue, chroma, hue_from - turn, hue_to), ratio_within(hue, chroma, hue_from, hue_to + turn));
    const auto has_rest = hn::And(ratio_within(top, hn::Set(ints, 255), range.value[0], range.value[1]),
                                  ratio_within(chroma, top, range.saturation[0], range.saturation[1]));
    count += hn::CountTrue(Floats(), hn::And(hn::And(has_hue, has_rest), hn::FirstN(Floats(), swatch.size() - i)));
  }
  return static_cast<int>(count);
}

}  // namespace mapsight::classify::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::classify {

HWY_EXPORT(count_colours);

int Swatch::count_within(const ColourRange& range) const { return HWY_DYNAMIC_DISPATCH(count_colours)(*this, range); }

}  // namespace mapsight::classify
#endif
