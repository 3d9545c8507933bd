#pragma once

#include <mapsight/types/cells.hpp>

namespace mapsight::trained {

/// Where a cell lies in a picture.
struct Spot {
  cv::Mat3b picture;
  cv::Point2d centre;
  double half_width = 0;
};

/// Throws Error if the cells were cut from a grey picture.
Spot spot_of(const Cells& cells, const Cell& cell);

/// The part of a cell that a classifier looks at, and how finely.
struct Window {
  Box box{.x = {-1.2, 1.2}, .y = {-1.2, 1.2}};
  int side = 32;  ///< px that the box is scaled to, each way; a multiple of `pool_size`
};

inline constexpr int pool_size = 4;  ///< px of a patch that one histogram stands for, each way
inline constexpr int least_side = 8;
inline constexpr int most_side = 64;

/// Fills `patch` with a window of a cell. Outside the picture, its edge is repeated. `distortion` is an affine map of
/// the window onto itself, in coordinates that run from -1 to 1.
void sample_patch(const Spot& spot, const Window& window, cv::Mat3b& patch,
                  const cv::Matx23d& distortion = cv::Matx23d::eye());

}  // namespace mapsight::trained
