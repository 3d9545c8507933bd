#include "rectify.hpp"

#include <algorithm>
#include <mapsight/limits.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::crop {
namespace {

bool has_upright_squares(const cv::Matx33d& h) {
  constexpr double tolerance = 0.02;
  return h(0, 1) == 0 && h(1, 0) == 0 && h(2, 0) == 0 && h(2, 1) == 0 && h(0, 0) / h(2, 2) > 0 &&
         std::abs(h(1, 1) / h(0, 0) - 1) < tolerance;
}

/// The side of a square as large as the mean cell, in pixels.
double mean_pitch(const Cells& cells) {
  double area = 0;
  for (const Cell& cell : cells.all) {
    const auto& [a, b, c, d] = cell.corners;
    area += std::abs((c - a).cross(d - b)) / 2;
  }
  return std::sqrt(area / static_cast<double>(cells.all.size()));
}

cv::Matx33d translation(cv::Point2d by) { return {1, 0, by.x, 0, 1, by.y, 0, 0, 1}; }

cv::Rect grown(const cv::Rect& box, int by) { return box + cv::Size(2 * by, 2 * by) - cv::Point(by, by); }

/// How far from its place a pixel of the source can count, after the halvings and the interpolation.
int reach_of(int halvings) { return 4 << halvings; }

/// The part of `whole` that holds the image of a box. It is all of it if the box reaches the horizon.
cv::Rect bounds_under(const cv::Matx33d& homography, const cv::Rect& box, const cv::Rect& whole) {
  std::vector<cv::Point> corners;
  const double side = (homography * cv::Vec3d(box.x, box.y, 1))[2];
  for (const cv::Point& corner : {box.tl(), {box.br().x, box.y}, box.br(), {box.x, box.br().y}}) {
    const cv::Point2d point = project(homography, corner);
    if (!((homography * cv::Vec3d(corner.x, corner.y, 1))[2] * side > 0 && cv::norm(point) < 1e6)) return whole;
    corners.emplace_back(point);
  }
  return grown(cv::boundingRect(corners), 1) & whole;
}

/// The pixels that a part of the flat picture is made from. They start where the halvings of the whole would.
cv::Rect source_of(const cv::Rect& part, const cv::Matx33d& to_source, int halvings, cv::Size size) {
  const cv::Rect whole({}, size);
  const cv::Rect box = grown(bounds_under(to_source, part, whole), reach_of(halvings)) & whole;
  return {cv::Point(box.x >> halvings << halvings, box.y >> halvings << halvings), box.br()};
}

cv::Mat warp(const cv::Mat& source, const cv::Matx33d& to_source, int halvings, const cv::Rect& part) {
  const cv::Rect needed = source_of(part, to_source, halvings, source.size());
  cv::Mat small = source(needed);
  for (int k = 0; k < halvings; ++k) {
    cv::Mat half;
    cv::pyrDown(small, half);
    small = half;
  }
  const double scale = 1.0 / (1 << halvings);
  cv::Mat flat;
  cv::warpPerspective(
      small, flat,
      cv::Matx33d::diag({scale, scale, 1}) * translation(-needed.tl()) * to_source * translation(part.tl()),
      part.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
  return flat;
}

/// The bounds of the pixels in which two pictures of one size differ.
cv::Rect changed_part(const cv::Mat& before, const cv::Mat& after) {
  const auto pixel = static_cast<int>(before.elemSize());
  cv::Rect changed;
  for (int y = 0; y < before.rows; ++y) {
    const std::string_view a(before.ptr<char>(y), before.cols * before.elemSize());
    const std::string_view b(after.ptr<char>(y), a.size());
    if (a == b) continue;
    const auto first = static_cast<int>(std::mismatch(a.begin(), a.end(), b.begin()).first - a.begin());
    const auto last = static_cast<int>(a.rend() - std::mismatch(a.rbegin(), a.rend(), b.rbegin()).first) - 1;
    changed |= cv::Rect(first / pixel, y, last / pixel - first / pixel + 1, 1);
  }
  return changed;
}

}  // namespace

void to_json(Json& json, const FlatMemory& memory) {
  json = {{"width", memory.flat.cols}, {"height", memory.flat.rows}};
}

Cells rectify(Cells cells, int most_pitch, FlatMemory* memory) {
  if (cells.all.empty() || has_upright_squares(cells.lattice.homography)) return cells;
  const cv::Size span(cells.columns + 2, cells.rows + 2);
  const double seen = mean_pitch(cells);
  const double largest = std::sqrt(static_cast<double>(limits::picture_pixels) / span.area());
  const int pitch = std::max(1, cvFloor(std::min({seen + 0.5, largest, static_cast<double>(most_pitch)})));

  int halvings = 0;  // interpolation alone would skip pixels when it shrinks much
  while (seen > 1.5 * pitch * (1 << halvings)) ++halvings;
  const double step = 1.0 / pitch;
  const cv::Matx33d to_picture =
      cells.lattice.homography * cv::Matx33d(step, 0, step / 2 - 1, 0, step, step / 2 - 1, 0, 0, 1);
  const cv::Rect whole({}, span * pitch);
  const cv::Rect needed = source_of(whole, to_picture, halvings, cells.image.pixels.size());
  const cv::Mat source = cells.image.pixels(needed);
  const cv::Matx33d to_source = translation(-needed.tl()) * to_picture;

  Image flat;
  if (memory != nullptr && memory->to_source == to_source && memory->flat.size() == whole.size() &&
      memory->source.size() == source.size()) {
    flat.pixels = memory->flat;
    if (const cv::Rect changed = changed_part(memory->source, source); !changed.empty()) {
      const cv::Rect part = bounds_under(to_source.inv(), grown(changed, reach_of(halvings)), whole);
      flat.pixels = memory->flat.clone();
      if (!part.empty()) warp(source, to_source, halvings, part).copyTo(flat.pixels(part));
      *memory = {source.clone(), to_source, flat.pixels};
    }
  } else {
    flat.pixels = warp(source, to_source, halvings, whole);
    if (memory != nullptr) *memory = {source.clone(), to_source, flat.pixels};
  }

  cells.image = flat;
  for (Cell& cell : cells.all) {
    cell.centre = {(cell.col + 1.5) * pitch - 0.5, (cell.row + 1.5) * pitch - 0.5};
    cell.half_width = pitch / 2.0;
  }
  return cells;
}

}  // namespace mapsight::crop
