#include "design/clearance.hpp"

#include <cmath>
#include <mapsight/progress.hpp>
#include <span>

namespace mapsight::basefinder {
namespace {

cv::Mat1i vertical_clearance(const cv::Mat1b& open, Progress& progress) {
  cv::Mat1i gaps(open.size());
  for (int y = 0; y < open.rows; ++y, progress.advance()) {
    for (int x = 0; x < open.cols; ++x) gaps(y, x) = open(y, x) == 0 ? 0 : 1 + (y > 0 ? gaps(y - 1, x) : 0);
  }
  for (int y = open.rows - 1; y >= 0; --y, progress.advance()) {
    for (int x = 0; x < open.cols; ++x) gaps(y, x) = std::min(gaps(y, x), 1 + (y + 1 < open.rows ? gaps(y + 1, x) : 0));
  }
  return gaps;
}

/// The squared distance from places along a row to the nearest wall in one column.
struct Parabola {
  std::int64_t column = 0;
  std::int64_t gap = 0;
  std::int64_t lowest_from = 0;  ///< the first x at which no other is lower

  [[nodiscard]] std::int64_t at(std::int64_t x) const { return (x - column) * (x - column) + gap * gap; }
};

/// Fills a row with the lower envelope of its columns' parabolas.
void clear_row(std::span<const int> gaps, std::span<float> clearance) {
  const std::int64_t width = std::ssize(gaps);
  std::vector<Parabola> envelope{{-1, 0, -1}};  // the left edge, which nothing undercuts at its own foot
  for (std::int64_t x = 0; x <= width; ++x) {
    Parabola next{x, x < width ? gaps[x] : 0};
    while (envelope.back().at(envelope.back().lowest_from) > next.at(envelope.back().lowest_from)) envelope.pop_back();
    const Parabola& last = envelope.back();
    next.lowest_from = (next.at(-1) - last.at(-1)) / (2 * (x - last.column));
    if (next.lowest_from < width) envelope.push_back(next);
  }
  for (std::int64_t x = width - 1; x >= 0; --x) {
    if (envelope.back().lowest_from > x) envelope.pop_back();
    clearance[x] = std::sqrt(static_cast<float>(envelope.back().at(x)));
  }
}

}  // namespace

cv::Mat1f clearance_of(const cv::Mat1b& open) {
  Progress progress("measuring clearance", 3 * open.rows);
  const cv::Mat1i gaps = vertical_clearance(open, progress);
  cv::Mat1f clearance(open.size());
  for (int y = 0; y < open.rows; ++y, progress.advance()) {
    clear_row(std::span(gaps[y], open.cols), std::span(clearance[y], open.cols));
  }
  return clearance;
}

}  // namespace mapsight::basefinder
