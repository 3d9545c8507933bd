#include "colour_range.hpp"

#include <algorithm>

namespace mapsight::classify {
namespace {

/// The conditional operator as arithmetic, which the compiler cannot turn into a branch that stops vectorising.
int choose(bool first, int a, int b) { return b + ((a - b) & -static_cast<int>(first)); }

/// Whether low <= part / whole <= high, as 1 or 0 and with no division.
int ratio_within(float part, float whole, float low, float high) {
  return static_cast<int>(part >= low * whole) & static_cast<int>(part <= high * whole);
}

}  // namespace

bool Swatch::is_grey() const {
  return std::equal(green_.begin(), green_.begin() + size_, blue_.begin()) &&
         std::equal(green_.begin(), green_.begin() + size_, red_.begin());
}

int Swatch::count_within(const ColourRange& range) const {
  constexpr float white = 255;
  constexpr float sector = 60;  // degrees between a primary and its neighbouring secondary
  constexpr float sectors = 6;
  // A range that wraps is the two ranges that end at its second hue and start at its first.
  const float hue_from = range.hue[0] / sector;
  const float hue_to = range.hue[1] / sector;
  const float turn = hue_from > hue_to ? sectors : 0;
  const cv::Vec2f saturation(range.saturation[0], range.saturation[1]);
  const cv::Vec2f value(range.value[0], range.value[1]);

  int count = 0;
  for (int i = 0; i < size_; ++i) {
    const int blue = blue_[i];
    const int green = green_[i];
    const int red = red_[i];
    const int top = std::max(std::max(blue, green), red);
    const int chroma = top - std::min(std::min(blue, green), red);
    // The hue, in sectors, is this over the chroma.
    const int from_red = green - blue + choose(green < blue, 6 * chroma, 0);
    const int from_others = choose(top == green, 2 * chroma + blue - red, 4 * chroma + red - green);
    const float hue = choose(top == red, from_red, from_others);
    const float hue_whole = chroma + static_cast<int>(chroma == 0);
    count +=
        ratio_within(top, white, value[0], value[1]) &
        ratio_within(chroma, top + static_cast<int>(top == 0), saturation[0], saturation[1]) &
        (ratio_within(hue, hue_whole, hue_from - turn, hue_to) | ratio_within(hue, hue_whole, hue_from, hue_to + turn));
  }
  return count;
}

}  // namespace mapsight::classify
