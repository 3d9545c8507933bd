#pragma once

#include <algorithm>
#include <mapsight/lines/grids.hpp>
#include <opencv2/core/mat.hpp>
#include <span>

namespace mapsight::fit {

/// A part of a lattice, warped so that its cells are squares of one size. All that is measured on it is therefore
/// independent of the camera and of the picture's resolution.
struct Rectified {
  static constexpr int pitch = 12;  ///< px
  static constexpr double coarsest =
      1.6 * pitch;                  ///< px a cell in its source; beyond this, samples misplace thin lines
  static constexpr int margin = 8;  ///< px round the outermost lines

  cv::Mat1i pixels;  ///< packed as warp_row gives them; a row is whole blocks, and one more pixel follows it
  cv::Point first;   ///< the crossing at the top left

  /// The first pixel right of and below a crossing.
  [[nodiscard]] cv::Point at(cv::Point crossing) const {
    return (crossing - first) * pitch + cv::Point(margin, margin);
  }
};

/// Channel 0, 1 or 2 of a packed pixel.
inline int channel_of(std::int32_t pixel, int c) { return (pixel >> (8 * c)) & 255; }

/// 0 at `none` and 1 at `full`, and straight between them.
inline float ramp(float value, float none, float full) {
  return std::clamp((value - none) / (full - none), 0.0F, 1.0F);
}

/// `homography` leads to the pixels of the pyramid's first picture.
Rectified rectify(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& homography, const lines::Extent& area);

/// Whether the whole of an extent is in front of the camera, with cells of more than a few pixels.
bool can_be_seen(const cv::Matx33d& homography, const lines::Extent& extent);

}  // namespace mapsight::fit
