#include "lattice/column_surplus.hpp"

#include "lattice/crossings.hpp"
#include "lattice/cues.hpp"
#include "lattice/extent.hpp"

namespace mapsight::fit {
namespace {

/// The greatest sum of any block of a matrix, by Kadane's method on each range of its columns.
int best_block(const cv::Mat1i& values) {
  int best = 0;
  std::vector<int> runs(values.cols);  // by the range's last column
  for (int first = 0; first < values.cols; ++first) {
    std::ranges::fill(runs, 0);
    for (int row = 0; row < values.rows; ++row) {
      int sum = 0;
      for (int last = first; last < values.cols; ++last) {
        sum += values(row, last);
        runs[last] = std::max(0, runs[last] + sum);
        best = std::max(best, runs[last]);
      }
    }
  }
  return best;
}

}  // namespace

double best_column_surplus(const lines::Seams& seams, const TiltedCamera& camera) {
  constexpr int margin = 1;
  constexpr double unit = 256;
  std::vector<Crossing> crossings;
  for_each_crossing(seams, camera, column_lines, margin, [&](const Crossing& one) { crossings.push_back(one); });
  if (crossings.empty()) return 0;
  const auto [left, right] = std::ranges::minmax(crossings, {}, &Crossing::line);
  const lines::Strips& strips = seams.columns;
  cv::Mat1i surpluses(strips.count(), right.line + 1 - left.line, 0);
  for (const auto& [line, strip, pixel, along] : crossings) {
    if (strips.clutter(strip, pixel) == lines::Strips::ignored) continue;
    surpluses(strip, line - left.line) =
        cvRound(unit * (most_seam(response_near(strips.response[strip] + pixel)) - chance_seam));
  }
  return best_block(surpluses) / unit;
}

}  // namespace mapsight::fit
