#include "walls/scan.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "search/grid.hpp"

namespace mapsight::basefinder {
namespace {

constexpr double hair = 1e-6;  // cells

/// The centres from `low` to `high`, of `size` cells.
cv::Range centres_within(double low, double high, int size) {
  const auto clamped = [&](double cell) { return static_cast<int>(std::clamp(cell, 0.0, 1.0 * size)); };
  const int first = clamped(std::ceil(low - 0.5));
  return {first, std::max(first, clamped(std::floor(high - 0.5) + 1))};
}

/// Where an edge crosses the rows of centres or, if `down`, the columns.
void cross_centre_lines(cv::Point2d a, cv::Point2d b, bool down, Barriers& barriers) {
  cv::Mat1b& closed = barriers.closed;
  if (down) {
    std::swap(a.x, a.y);
    std::swap(b.x, b.y);
  }
  if (std::abs(a.y - b.y) < hair) return;
  const cv::Size size = down ? cv::Size(closed.rows, closed.cols) : closed.size();
  const cv::Range rows = centres_within(std::min(a.y, b.y) - hair, std::max(a.y, b.y) + hair, size.height);
  for (int row = rows.start; row < rows.end; ++row) {
    const double along = std::clamp((row + 0.5 - a.y) / (b.y - a.y), 0.0, 1.0);
    const double from_first_centre = a.x + along * (b.x - a.x) - 0.5;
    if (from_first_centre < -hair || from_first_centre > size.width - 1 + hair) continue;
    const int column = std::clamp(cvFloor(from_first_centre + hair), 0, size.width - 1);
    const cv::Point cell = down ? cv::Point(row, column) : cv::Point(column, row);
    if (from_first_centre - column < hair) closed(cell) = 255;
    barriers.fences(cell) |= down ? fence_below : fence_on_right;
  }
}

/// By the even-odd rule.
void fill_area(const std::vector<cv::Point2d>& points, cv::Mat1b& closed, Allowance& work) {
  const cv::Rect2d box = bounds_of(points);
  const cv::Range rows = centres_within(box.y, box.br().y, closed.rows);
  work.spend(rows.size() * (std::ssize(points) + centres_within(box.x, box.br().x, closed.cols).size() / 8));
  std::vector<double> crossings;
  for (int row = rows.start; row < rows.end; ++row) {
    const double y = row + 0.5;
    crossings.clear();
    for (std::size_t i = 0; i < points.size(); ++i) {
      const cv::Point2d a = points[i];
      const cv::Point2d b = points[(i + 1) % points.size()];
      if ((a.y <= y) != (b.y <= y)) crossings.push_back(a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
      const cv::Range run = centres_within(crossings[i - 1], crossings[i], closed.cols);
      std::fill_n(closed[row] + run.start, run.size(), 255);
    }
  }
}

}  // namespace

void scan_shape(const Shape2d& shape, Barriers& barriers, Allowance& work) {
  cv::Mat1b& closed = barriers.closed;
  const std::vector<cv::Point2d>& points = shape.points;
  const bool is_line = shape.kind != Shape2d::Kind::area;
  if (!is_line) fill_area(points, closed, work);
  for (std::size_t i = is_line ? 1 : 0; i < points.size(); ++i) {
    const cv::Point2d from = points[(i + points.size() - 1) % points.size()];
    work.spend(8 +
               4 * static_cast<std::int64_t>(std::min(cv::norm(points[i] - from), 1.0 * closed.rows + closed.cols)));
    for (const bool down : {false, true}) cross_centre_lines(from, points[i], down, barriers);
  }
}

void open_cells(Barriers& barriers, const cv::Mat1b& cells) {
  auto& [closed, fences] = barriers;
  for (int y = 0; y < cells.rows; ++y) {
    for (int x = 0; x < cells.cols; ++x) {
      if (cells(y, x) == 0) continue;
      closed(y, x) = fences(y, x) = 0;
      if (x > 0) fences(y, x - 1) &= fence_below;
      if (y > 0) fences(y - 1, x) &= fence_on_right;
    }
  }
}

void drop_needless_fences(Barriers& barriers) {
  auto& [closed, fences] = barriers;
  for (int y = 0; y < closed.rows; ++y) {
    for (int x = 0; x < closed.cols; ++x) {
      if (fences(y, x) == 0) continue;
      const bool right = x + 1 < closed.cols && closed(y, x + 1) == 0;
      const bool below = y + 1 < closed.rows && closed(y + 1, x) == 0;
      fences(y, x) &= closed(y, x) != 0 ? 0 : (right ? fence_on_right : 0) | (below ? fence_below : 0);
    }
  }
}

}  // namespace mapsight::basefinder
