#include "perspective/scan.hpp"

#include <algorithm>
#include <array>
#include <opencv2/core/hal/intrin.hpp>

namespace mapsight::lines {
namespace {

constexpr int side = cv::v_uint8x16::nlanes;
using Square = std::array<cv::v_uint8x16, side>;

/// Interleaves the top half with the bottom. It turns the eight bits of (row, column) left by one, so four of these
/// swap row and column.
inline Square shuffled(const Square& rows) {
  Square result;
  for (int i = 0; i < side / 2; ++i) cv::v_zip(rows[i], rows[i + side / 2], result[2 * i], result[2 * i + 1]);
  return result;
}

/// The same as cv::transpose, which for bytes moves one at a time.
cv::Mat1b transposed(const cv::Mat1b& picture) {
  if (picture.rows < side || picture.cols < side) return picture.t();
  cv::Mat1b result(picture.cols, picture.rows);
  const std::size_t in_step = picture.step;
  const std::size_t out_step = result.step;
  for (int left = 0; left < picture.cols; left += side) {
    for (int top = 0; top < picture.rows; top += side) {
      // The last square each way overlaps the one before.
      const int x = std::min(left, picture.cols - side);
      const int y = std::min(top, picture.rows - side);
      const uchar* in = picture[y] + x;
      uchar* out = result[x] + y;
      Square square;
      for (int i = 0; i < side; ++i) square[i] = cv::v_load(in + i * in_step);
      square = shuffled(shuffled(shuffled(shuffled(square))));
      for (int i = 0; i < side; ++i) cv::v_store(out + i * out_step, square[i]);
    }
  }
  return result;
}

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
