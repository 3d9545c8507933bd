#pragma once

#include <array>

namespace mapsight::classify {

/// A box in HSV space. The default holds every colour.
struct ColourRange {
  std::array<double, 2> hue{0, 360};       ///< degrees; a first above the second wraps through red, as in 340 to 20
  std::array<double, 2> saturation{0, 1};  ///< 0 to 1
  std::array<double, 2> value{0, 1};       ///< 0 to 1
};

}  // namespace mapsight::classify
