#pragma once

#include <mapsight/types/lines.hpp>

namespace mapsight {

/// Lines whose verticals all pass through one point. Places are those of `lines.screen`.
struct Convergence {
  static constexpr std::string_view type_name = "convergence";

  Lines lines;
  cv::Point2d vanishing;  ///< above the picture
};

/// Lines in one-point perspective: the verticals meet in one point, and the tiles' diagonals in another, level with it.
struct Perspective {
  static constexpr std::string_view type_name = "perspective";

  Lines lines;
  cv::Point2d vanishing;
  double distance = 0;  ///< from the vanishing point leftwards to the distant point

  [[nodiscard]] cv::Point2d distant() const { return {vanishing.x - distance, vanishing.y}; }

  /// How far the row at `y` lies in front of the screen's middle, on the scale of the vertical lines' mids: where the
  /// diagonal through the distant point and a point of that row crosses the middle, left of that point's own vertical.
  /// The rows of a board are evenly spaced in it.
  [[nodiscard]] double unfold(double y) const { return distance * y / (y - vanishing.y); }
  /// The inverse of `unfold`.
  [[nodiscard]] double fold(double depth) const { return -vanishing.y * depth / (distance - depth); }
};

void to_json(Json& json, const Convergence& convergence);
void draw(Canvas& canvas, const Convergence& convergence);

void to_json(Json& json, const Perspective& perspective);
void draw(Canvas& canvas, const Perspective& perspective);

}  // namespace mapsight
