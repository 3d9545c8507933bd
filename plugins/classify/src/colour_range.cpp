#include "colour_range.hpp"

#include <algorithm>

namespace mapsight::classify {
namespace {

float hue_of(cv::Vec3f bgr, float top, float chroma) {
  constexpr float degrees_per_sector = 60;
  constexpr float sectors = 6;
  const float blue = bgr[0];
  const float green = bgr[1];
  const float red = bgr[2];
  if (chroma == 0) {
    return 0;
  }
  if (top == red) {
    return degrees_per_sector * ((green - blue) / chroma + (green < blue ? sectors : 0));
  }
  return degrees_per_sector * (top == green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma);
}

bool within(const std::array<double, 2>& range, float value) { return range[0] <= value && value <= range[1]; }

}  // namespace

bool ColourRange::holds(cv::Vec3b bgr) const {
  constexpr float white = 255;
  const float top = std::max({bgr[0], bgr[1], bgr[2]});
  const float chroma = top - static_cast<float>(std::min({bgr[0], bgr[1], bgr[2]}));
  if (!within(value, top / white) || !within(saturation, chroma / std::max(top, 1.0F))) return false;
  if (hue == ColourRange{}.hue) return true;
  const float degrees = hue_of(bgr, top, chroma);
  return hue[0] <= hue[1] ? within(hue, degrees) : degrees >= hue[0] || degrees <= hue[1];
}

}  // namespace mapsight::classify
