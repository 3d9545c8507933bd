#include "level/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mapsight::basefinder {

Shape2d rectangle_shape(const cv::Rect2d& box) {
  if (box.width == 0 && box.height == 0) return {Shape2d::Kind::point, {box.tl()}};
  if (box.width == 0 || box.height == 0) return {Shape2d::Kind::line, {box.tl(), box.br()}};
  return {Shape2d::Kind::area, {box.tl(), {box.br().x, box.y}, box.br(), {box.x, box.br().y}}};
}

Shape2d ellipse_shape(const cv::Rect2d& box) {
  if (box.width == 0 || box.height == 0) return rectangle_shape(box);
  constexpr int corners = 64;
  Shape2d shape{Shape2d::Kind::area};
  for (int i = 0; i < corners; ++i) {
    const cv::Point2d arm = rotated({0.5, 0}, 360.0 * i / corners);
    shape.points.emplace_back(box.x + (0.5 + arm.x) * box.width, box.y + (0.5 + arm.y) * box.height);
  }
  return shape;
}

cv::Rect2d bounds_of(const std::vector<cv::Point2d>& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &cv::Point2d::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &cv::Point2d::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

cv::Point2d centre_of(const Shape2d& shape) {
  // cv::moments takes only single precision, which cannot tell whether a centre lies between two cells.
  const cv::Point2d first = shape.points.front();
  double area = 0;
  cv::Point2d moment;
  for (std::size_t i = 2; shape.kind == Shape2d::Kind::area && i < shape.points.size(); ++i) {
    const cv::Point2d a = shape.points[i - 1] - first;
    const cv::Point2d b = shape.points[i] - first;
    area += a.cross(b);
    moment += (a + b) * a.cross(b) / 3;
  }
  const cv::Rect2d box = bounds_of(shape.points);
  constexpr double least_area = 1e-6;
  const bool has_centroid = std::abs(area) > least_area && box.contains(first + moment / area);
  return has_centroid ? first + moment / area : (box.tl() + box.br()) / 2;
}

cv::Point2d rotated(cv::Point2d arm, double degrees) {
  const double turn = std::fmod(degrees, 360) * std::numbers::pi / 180;
  return {arm.x * std::cos(turn) - arm.y * std::sin(turn), arm.x * std::sin(turn) + arm.y * std::cos(turn)};
}

}  // namespace mapsight::basefinder
