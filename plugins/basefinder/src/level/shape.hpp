#pragma once

#include <opencv2/core/types.hpp>
#include <vector>

namespace mapsight::basefinder {

struct Shape2d {
  enum class Kind { point, line, area };

  Kind kind = Kind::point;
  std::vector<cv::Point2d> points;  ///< at least one
};

/// A box with no width or no height is a line, and one with neither is a point.
Shape2d rectangle_shape(const cv::Rect2d& box);
/// A polygon with the symmetries of the ellipse in that box.
Shape2d ellipse_shape(const cv::Rect2d& box);

cv::Rect2d bounds_of(const std::vector<cv::Point2d>& points);
/// The centroid of an area, and the middle of any other shape's bounds.
cv::Point2d centre_of(const Shape2d& shape);
/// Turned clockwise, as seen with y downwards.
cv::Point2d rotated(cv::Point2d arm, double degrees);

template <class Transform>
Shape2d transformed(Shape2d shape, Transform transform) {
  for (cv::Point2d& point : shape.points) point = transform(point);
  return shape;
}

}  // namespace mapsight::basefinder
