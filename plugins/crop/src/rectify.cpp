#include "rectify.hpp"

#include <algorithm>
#include <mapsight/limits.hpp>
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

}  // namespace

Cells rectify(Cells cells, int most_pitch) {
  if (cells.all.empty() || has_upright_squares(cells.lattice.homography)) return cells;
  const cv::Size span(cells.columns + 2, cells.rows + 2);
  const double seen = mean_pitch(cells);
  const double largest = std::sqrt(static_cast<double>(limits::picture_pixels) / span.area());
  const int pitch = std::max(1, cvFloor(std::min({seen + 0.5, largest, static_cast<double>(most_pitch)})));

  // Interpolation alone would skip pixels when it shrinks much.
  cv::Mat source = cells.image.pixels;
  double scale = 1;
  for (; seen * scale > 1.5 * pitch; scale /= 2) {
    cv::Mat half;
    cv::pyrDown(source, half);
    source = half;
  }
  const double step = 1.0 / pitch;
  const cv::Matx33d to_lattice(step, 0, step / 2 - 1, 0, step, step / 2 - 1, 0, 0, 1);
  Image flat;
  cv::warpPerspective(source, flat.pixels, cv::Matx33d::diag({scale, scale, 1}) * cells.lattice.homography * to_lattice,
                      span * pitch, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);

  cells.image = flat;
  for (Cell& cell : cells.all) {
    cell.centre = {(cell.col + 1.5) * pitch - 0.5, (cell.row + 1.5) * pitch - 0.5};
    cell.half_width = pitch / 2.0;
  }
  return cells;
}

}  // namespace mapsight::crop
