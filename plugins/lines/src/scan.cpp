#include "scan.hpp"

#include <algorithm>

#include "transpose.hpp"

namespace mapsight::lines {
namespace {

/// The peaks of each row, as (place in the row, row).
std::vector<cv::Point2f> scan_rows(const cv::Mat1b& picture, const PeakConditions& conditions) {
  std::vector<cv::Point2f> points;
  for (int y = 0; y < picture.rows; ++y) {
    const Signal row(picture[y], picture.cols);
    for (const int x : find_peaks(row, conditions)) {
      // The top of the parabola through three samples. A peak is never at an end.
      const int bend = 2 * row[x] - row[x - 1] - row[x + 1];
      const double shift = bend > 0 ? (row[x + 1] - row[x - 1]) / (2.0 * bend) : 0;
      points.emplace_back(x + shift, y);
    }
  }
  return points;
}

}  // namespace

Peaks scan(const Image& grey, cv::Size input, const Regions& covered, const PeakConditions& conditions) {
  Peaks peaks{.screen = {input, grey.placement.scale.y}, .vertical = scan_rows(grey.pixels, conditions)};
  peaks.horizontal = scan_rows(transposed(grey.pixels), conditions);
  for (cv::Point2f& point : peaks.horizontal) std::swap(point.x, point.y);

  constexpr double halo = 2;  // working px; a HUD's edges are smoothed
  const cv::Point2d margin = grey.placement.scale * halo;
  std::vector<cv::Rect2d> ignored;
  for (const Region& region : covered.all) ignored.emplace_back(region.area.tl() - margin, region.area.br() + margin);

  for (std::vector<cv::Point2f>* points : {&peaks.vertical, &peaks.horizontal}) {
    std::erase_if(*points, [&](cv::Point2f point) {
      const cv::Point2d place = grey.placement.to_input(point);
      return std::ranges::any_of(ignored, [&](const cv::Rect2d& area) { return area.contains(place); });
    });
    for (cv::Point2f& point : *points) point = peaks.screen.from_input(grey.placement.to_input(point));
  }
  return peaks;
}

}  // namespace mapsight::lines
