#pragma once

#include <opencv2/core/mat.hpp>
#include <span>

namespace mapsight::basefinder {

/// The ground divided by a watershed of its clearance. Each basin holds the pixels that climb to one peak, so two
/// basins meet where the ground is locally narrowest.
struct Basins {
  static constexpr int none = -1;

  cv::Mat1i labels;          ///< each pixel's basin, or `none` on a wall
  std::vector<float> peaks;  ///< each basin's highest clearance
  std::vector<int> homes;    ///< the basin of the open space that each base stands in
};

/// Bases that stand in different stretches of an even corridor, which has no peaks, get a basin each.
Basins find_basins(const cv::Mat1f& clearance, std::span<const cv::Point> bases);

}  // namespace mapsight::basefinder
