#pragma once

#include <array>
#include <cstdint>

namespace mapsight::preprocess {

/// What each level of blue, green and red becomes.
using Curves = std::array<std::array<std::uint8_t, 256>, 3>;

/// As cv::LUT on `count` BGR pixels, which is several times slower with a curve for each primary.
void apply_curves(const Curves& curves, const std::uint8_t* from, int count, std::uint8_t* to);

}  // namespace mapsight::preprocess
