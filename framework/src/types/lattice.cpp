#include <algorithm>
#include <mapsight/canvas.hpp>
#include <mapsight/limits.hpp>
#include <mapsight/types/capture.hpp>
#include <opencv2/core.hpp>

#include "types/forms.hpp"

namespace mapsight {
namespace {

/// The image of a direction on the board, unless it is too far away to tell from infinity.
std::optional<cv::Point2d> vanishing(const cv::Matx33d& homography, const cv::Vec3d& direction) {
  constexpr double farthest = 1e7;  // px
  const cv::Vec3d point = homography * direction;
  if (std::abs(point[2]) * farthest <= std::hypot(point[0], point[1])) return std::nullopt;
  return cv::Point2d(point[0] / point[2], point[1] / point[2]);
}

/// The lattice lines that bound what is in sight of the board.
Sides<int> lines_in_sight(const Lattice& lattice) {
  const cv::Matx33d inverse = lattice.homography.inv();
  const double width = lattice.picture.width;
  const double height = lattice.picture.height;
  const cv::Point2d middle = project(inverse, {width / 2, height / 2});
  cv::Point2d low = middle;
  cv::Point2d high = middle;
  for (const cv::Point2d& corner : Corners{{{0, 0}, {width, 0}, {width, height}, {0, height}}}) {
    const cv::Point2d tile = project(inverse, corner);
    low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
    high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
  }
  constexpr double reach = limits::board_side;
  const Sides<Border>& borders = lattice.borders;
  return {borders.left.line.value_or(cvFloor(std::max(low.x, middle.x - reach))),
          borders.right.line.value_or(cvCeil(std::min(high.x, middle.x + reach))),
          borders.top.line.value_or(cvFloor(std::max(low.y, middle.y - reach))),
          borders.bottom.line.value_or(cvCeil(std::min(high.y, middle.y + reach)))};
}

}  // namespace

Corners tile_corners(const cv::Matx33d& homography, int i, int j) {
  const auto at = [&](int across, int down) { return project(homography, cv::Point2d(i + across, j + down)); };
  return {at(0, 0), at(1, 0), at(1, 1), at(0, 1)};
}

Lattice project(const cv::Matx33d& transform, Lattice lattice, cv::Size picture) {
  lattice.homography = transform * lattice.homography;
  lattice.picture = picture;
  return lattice;
}

std::optional<cv::Point2d> vanishing_point(const cv::Matx33d& homography) { return vanishing(homography, {0, 1, 0}); }
std::optional<cv::Point2d> distant_point(const cv::Matx33d& homography) { return vanishing(homography, {1, 1, 0}); }

void to_json(Json& json, const Lattice& lattice) {
  const cv::Matx33d& h = lattice.homography;
  const auto by_side = [&](const auto& property) {
    const Sides<Border>& sides = lattice.borders;
    return Json{{"left", property(sides.left)},
                {"right", property(sides.right)},
                {"top", property(sides.top)},
                {"bottom", property(sides.bottom)}};
  };
  json["vanishing_point"] = json_of(vanishing_point(h));
  json["distant_point"] = json_of(distant_point(h));
  json["homography"] = {{h(0, 0), h(0, 1), h(0, 2)}, {h(1, 0), h(1, 1), h(1, 2)}, {h(2, 0), h(2, 1), h(2, 2)}};
  json["edges"] = by_side([](const Border& border) { return border.line.has_value(); });
  json["edge_lines"] = by_side([](const Border& border) { return border.line ? Json(*border.line) : Json(); });
  json["edge_confidence"] = by_side([](const Border& border) { return rounded(border.confidence); });
  json["confidence"] = rounded(lattice.confidence);
  json["tracked"] = lattice.tracked;
}

void draw(Canvas& canvas, const Lattice& lattice) {
  const Sides<int> extent = lines_in_sight(lattice);
  const auto line = [&](cv::Point2d from, cv::Point2d to, bool border) {
    canvas.line(project(lattice.homography, from), project(lattice.homography, to),
                border ? Rgb{255, 190, 40} : Rgb{110, 235, 255}, border ? 3 : 1);
  };
  const Sides<Border>& borders = lattice.borders;
  for (int i = extent.left; i <= extent.right; ++i) {
    line(cv::Point2d(i, extent.top), cv::Point2d(i, extent.bottom), i == borders.left.line || i == borders.right.line);
  }
  for (int j = extent.top; j <= extent.bottom; ++j) {
    line(cv::Point2d(extent.left, j), cv::Point2d(extent.right, j), j == borders.top.line || j == borders.bottom.line);
  }
}

}  // namespace mapsight
