#pragma once

#include <mapsight/record.hpp>
#include <mapsight/types/lattice.hpp>

namespace mapsight::render {

/// Cameras are stated for a picture of this height, and scale with it. A wider picture shows more of the board.
inline constexpr double camera_height = 720;

/// A camera that is tilted but not rolled, so that rows stay level. With (di, dj) the way from `centre` in tiles,
/// a point lies at pitch * (di, dj) / w from the picture's middle, where w = 1 - pitch.y * dj / (360 - vanishing_y).
struct Viewpoint {
  std::array<double, 2> centre{};             ///< in tiles: the point under the vanishing point, half way down
  std::array<double, 2> pitch{128.9, 91.25};  ///< px, of columns and rows there
  std::optional<double> vanishing_y = -1682;  ///< px from the top; empty for a top-down board
  double vanishing_x = 0;                     ///< px right of the picture's middle
};

void describe(Record<Viewpoint>& camera);

/// From a board's tile coordinates to pixels.
cv::Matx33d homography(const Viewpoint& camera, cv::Size picture);

/// The tiles that reach into the picture, on an endless board.
cv::Rect tiles_in_sight(const cv::Matx33d& homography, cv::Size picture);

/// Half the width of a tile at a point of the board, in px: the unit of whatever stands there.
double half_width(const cv::Matx33d& homography, cv::Point2d point);

}  // namespace mapsight::render
