#include "lattice/veil.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace mapsight::fit {
namespace {

constexpr int contrast_block = 32;  // px

/// The lesser of a block's ranges along rows and along columns: text and icons have both, a window's edge only one.
int block_contrast(const cv::Mat& grey, cv::Point corner) {
  constexpr int row_step = 4;
  std::array<uchar, contrast_block> lows{};
  std::array<uchar, contrast_block> highs{};
  lows.fill(255);
  int across = 0;
  for (int y = 0; y < contrast_block; y += row_step) {
    std::array<uchar, contrast_block> row{};  // a copy cannot alias, so the loops vectorise
    std::copy_n(grey.ptr(corner.y + y) + corner.x, contrast_block, row.begin());
    uchar low = 255;
    uchar high = 0;
#pragma GCC unroll 1
    for (int x = 0; x < contrast_block; ++x) {
      const uchar level = row[x];
      low = std::min(low, level);
      high = std::max(high, level);
      lows[x] = std::min(lows[x], level);
      highs[x] = std::max(highs[x], level);
    }
    across = std::max(across, high - low);
  }
  int down = 0;
  for (int x = 0; x < contrast_block; ++x) down = std::max(down, highs[x] - lows[x]);
  return std::min(across, down);
}

int quantile_of(std::vector<int>& values, double share) {
  const auto place = values.begin() + cvFloor(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

}  // namespace

double surround_contrast(const cv::Mat& grey) {
  constexpr int flat = 1;  // levels; black bars and window frames say nothing of a veil
  const cv::Rect2d middle(0.1 * grey.cols, 0.2 * grey.rows, 0.8 * grey.cols, 0.6 * grey.rows);
  std::vector<int> around;
  std::vector<int> everywhere;
  for (int y = 0; y + contrast_block <= grey.rows; y += contrast_block) {
    for (int x = 0; x + contrast_block <= grey.cols; x += contrast_block) {
      const int contrast = block_contrast(grey, {x, y});
      if (contrast <= flat) continue;
      everywhere.push_back(contrast);
      if (!middle.contains({x + contrast_block / 2.0, y + contrast_block / 2.0})) around.push_back(contrast);
    }
  }
  if (around.empty()) return 1;
  return 1.0 * quantile_of(around, 0.8) / quantile_of(everywhere, 0.99);
}

}  // namespace mapsight::fit
