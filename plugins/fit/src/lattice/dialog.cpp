#include "lattice/dialog.hpp"

#include <opencv2/core.hpp>
#include <span>

#include "lattice/camera.hpp"

namespace mapsight::fit {
namespace {

/// The strips to either side of the middle one over which the level steps the same way at `y`.
cv::Range edge_run(const lines::Strips& strips, int y) {
  constexpr int least_step = 12 * lines::Strips::level_unit;
  const auto step = [&](int strip) { return strips.level(strip, y + 1) - strips.level(strip, y - 1); };
  const int middle = strips.count() / 2;
  const int sign = step(middle) < 0 ? -1 : 1;
  cv::Range run(middle, middle);
  while (run.end < strips.count() && sign * step(run.end) >= least_step) ++run.end;
  while (!run.empty() && run.start > 0 && sign * step(run.start - 1) >= least_step) --run.start;
  return run;
}

int quantile_of(std::vector<int>& values, double share) {
  const auto place = values.begin() + cvFloor(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

}  // namespace

std::vector<PanelEdge> find_panel_edges(const lines::Seams& seams, const Lattice& lattice) {
  constexpr double bars = 0.15;         // of the height: the HUD's own edges lie this near the top and bottom
  constexpr double least_length = 0.4;  // of the height
  constexpr double on_seam = 0.1;       // tiles from a line; the frames of lit tiles lie within this
  constexpr double trim = 0.5;          // tiles beyond a border, where the board's labels and base are
  const lines::Strips& strips = seams.rows;
  const Camera camera = camera_of(lattice.homography, seams);
  const int height = strips.length();
  const auto in_trim = [&](const Border& border, double row, int way) {
    return border.line && way * (row - *border.line) > 0 && way * (row - *border.line) < trim;
  };

  std::vector<PanelEdge> edges;
  for (int y = cvCeil(bars * height); y < (1 - bars) * height; ++y) {
    const cv::Range run = edge_run(strips, y);
    if (run.size() * strips.thickness < least_length * height) continue;
    const double row = camera.line_at(row_lines, y - middle_of(seams)[row_lines], 0);
    if (std::abs(row - std::round(row)) < on_seam) continue;
    if (in_trim(lattice.borders.top, row, -1) || in_trim(lattice.borders.bottom, row, 1)) continue;
    edges.push_back({y, run.start * strips.thickness, run.end * strips.thickness});
  }
  return edges;
}

bool encloses_box(const std::vector<PanelEdge>& edges, double height) {
  constexpr int slack = 32;  // px: one strip
  return std::ranges::any_of(edges, [&](const PanelEdge& top) {
    return std::ranges::any_of(edges, [&](const PanelEdge& bottom) {
      return bottom.y - top.y >= height && std::abs(bottom.left - top.left) <= slack &&
             std::abs(bottom.right - top.right) <= slack;
    });
  });
}

double surround_contrast(const cv::Mat& grey) {
  constexpr int block = 32;  // px
  constexpr int row_step = 4;
  const cv::Rect2d middle(0.1 * grey.cols, 0.2 * grey.rows, 0.8 * grey.cols, 0.6 * grey.rows);
  std::vector<int> around;
  std::vector<int> everywhere;
  for (int top = 0; top + block <= grey.rows; top += block) {
    for (int left = 0; left + block <= grey.cols; left += block) {
      uchar low = 255;
      uchar high = 0;
      for (int y = top; y < top + block; y += row_step) {
        for (const uchar level : std::span<const uchar, block>(grey.ptr(y) + left, block)) {
          low = std::min(low, level);
          high = std::max(high, level);
        }
      }
      everywhere.push_back(high - low);
      if (!middle.contains({left + block / 2.0, top + block / 2.0})) around.push_back(high - low);
    }
  }
  if (around.empty()) return 1;
  return (quantile_of(around, 0.9) + 1.0) / (quantile_of(everywhere, 0.99) + 1.0);
}

}  // namespace mapsight::fit
