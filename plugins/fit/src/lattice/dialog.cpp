#include "lattice/dialog.hpp"

#include <algorithm>
#include <array>
#include <opencv2/core.hpp>
#include <vector>

#include "lattice/camera.hpp"

// The thresholds in this file were tuned on the reference screenshots and on rendered boards.
namespace mapsight::fit {

namespace {

/// The strips to either side of the middle one over which the level steps the same way at `y`.
cv::Range edge_run(const lines::Strips& strips, int y, int grey_levels) {
  const int least_step = grey_levels * lines::Strips::level_unit;
  const auto step = [&](int strip) { return strips.level(strip, y + 1) - strips.level(strip, y - 1); };
  const int middle = strips.count() / 2;
  const int sign = step(middle) < 0 ? -1 : 1;
  cv::Range run(middle, middle);
  while (run.end < strips.count() && sign * step(run.end) >= least_step) ++run.end;
  while (!run.empty() && run.start > 0 && sign * step(run.start - 1) >= least_step) --run.start;
  return run;
}

/// From side to side, as a margin is. A dialog itself may be ignored too, as a window, and its edges still count.
bool is_ignored_row(const lines::Strips& strips, int y) {
  for (int strip = strips.count() - 1; strip >= 0; --strip) {
    if (strips.clutter(strip, y) != lines::Strips::ignored) return false;
  }
  return true;
}

}  // namespace

std::vector<PanelEdge> find_panel_edges(const lines::Seams& seams, const Lattice& lattice) {
  constexpr double bars = 0.15;         // of the height: the HUD's own edges lie this near the top and bottom
  constexpr double least_length = 0.4;  // of the height
  constexpr double on_seam = 0.1;       // tiles from a line; the frames of lit tiles lie within this
  constexpr double trim = 0.5;          // tiles beyond a border, where the board's labels and base are
  constexpr int faint = 12;             // grey levels
  constexpr int beyond_seams = 100;     // grey levels; on a line, only an edge bolder than any seam counts
  const lines::Strips& strips = seams.rows;
  const TiltedCamera camera = camera_of(lattice.homography, seams);
  const int height = strips.length();
  const auto at_border = [&](const Border& border, double row, int way) {
    return border.line && way * (row - *border.line) > -on_seam && way * (row - *border.line) < trim;
  };

  std::vector<PanelEdge> edges;
  for (int y = cvCeil(bars * height); y < (1 - bars) * height; ++y) {
    const int middle = strips.count() / 2;
    const bool blacked_out = std::min(strips.level(middle, y - 4), strips.level(middle, y + 4)) == 0;
    if (blacked_out || is_ignored_row(strips, y)) continue;
    const double row = camera.line_at(row_lines, y - middle_of(seams)[row_lines], 0);
    if (at_border(lattice.borders.top, row, -1) || at_border(lattice.borders.bottom, row, 1)) continue;
    const cv::Range run = edge_run(strips, y, std::abs(row - std::round(row)) < on_seam ? beyond_seams : faint);
    if (run.size() * strips.thickness < least_length * height) continue;
    edges.push_back({y, run.start * strips.thickness, run.end * strips.thickness});
  }
  return edges;
}

bool encloses_box(const std::vector<PanelEdge>& edges, double height, int picture_width) {
  constexpr double widest = 0.8;
  constexpr int slack = 32;  // px: one strip
  return std::ranges::any_of(edges, [&](const PanelEdge& top) {
    return std::ranges::any_of(edges, [&](const PanelEdge& bottom) {
      return bottom.y - top.y >= height && top.right - top.left < widest * picture_width &&
             std::abs(bottom.left - top.left) <= slack && std::abs(bottom.right - top.right) <= slack;
    });
  });
}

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
      if (!middle.contains(cv::Point2d(x + contrast_block / 2.0, y + contrast_block / 2.0))) around.push_back(contrast);
    }
  }
  if (around.empty()) return 1;
  return 1.0 * quantile_of(around, 0.8) / quantile_of(everywhere, 0.99);
}

}  // namespace mapsight::fit
