#pragma once

#include <mapsight/lines/seams.hpp>
#include <opencv2/core/matx.hpp>

namespace mapsight::fit {

/// The two families of lattice lines. They index arrays.
enum Axis { column_lines, row_lines };
inline constexpr std::array<Axis, 2> both_axes{column_lines, row_lines};
constexpr Axis other(Axis axis) { return axis == column_lines ? row_lines : column_lines; }

inline const lines::Strips& strips_of(const lines::Seams& seams, Axis axis) {
  return axis == column_lines ? seams.columns : seams.rows;
}

/// The middle of the working picture, indexed by Axis: the coordinate that runs across those lines.
inline cv::Vec2d middle_of(const lines::Seams& seams) {
  return {(seams.columns.length() - 1) / 2.0, (seams.rows.length() - 1) / 2.0};
}

/// A flat lattice seen by a camera that is tilted but not rolled. In working pixels from the picture's middle,
///
///     row line j:     y = w / (1 - k w),  where w = origin[1] + pitch[1] j
///     column line i:  x = (origin[0] + pitch[0] i) (1 + k y) + lean y
///
/// The vanishing point is (-lean / k, -1 / k), so k = 0, a view from straight above, is no special case.
struct TiltedCamera {
  double k = 0;     ///< 1/px
  double lean = 0;  ///< dx/dy of the column line through the middle
  cv::Vec2d origin{0, 0};
  cv::Vec2d pitch{1, 1};

  /// Where a line lies: a column's x at y = `along`, or a row's y.
  [[nodiscard]] double place(Axis axis, double line, double along) const {
    const double flat = origin[axis] + pitch[axis] * line;
    return axis == column_lines ? flat * (1 + k * along) + lean * along : flat / (1 - k * flat);
  }

  /// The inverse of `place`.
  [[nodiscard]] double line_at(Axis axis, double across, double along) const {
    const double flat = axis == column_lines ? (across - lean * along) / (1 + k * along) : across / (1 + k * across);
    return (flat - origin[axis]) / pitch[axis];
  }
};

/// From tile coordinates to input pixels.
cv::Matx33d homography_of(const TiltedCamera& camera, const lines::Seams& seams);

/// The inverse of `homography_of`.
TiltedCamera camera_of(const cv::Matx33d& homography, const lines::Seams& seams);

}  // namespace mapsight::fit
