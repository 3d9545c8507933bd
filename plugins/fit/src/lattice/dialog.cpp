#include "lattice/dialog.hpp"

#include <opencv2/core.hpp>

#include "lattice/camera.hpp"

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

}  // namespace

std::vector<PanelEdge> find_panel_edges(const lines::Seams& seams, const Lattice& lattice) {
  constexpr double bars = 0.15;         // of the height: the HUD's own edges lie this near the top and bottom
  constexpr double least_length = 0.4;  // of the height
  constexpr double on_seam = 0.1;       // tiles from a line; the frames of lit tiles lie within this
  constexpr double trim = 0.5;          // tiles beyond a border, where the board's labels and base are
  constexpr int faint = 12;             // grey levels
  constexpr int beyond_seams = 100;     // grey levels; on a line, only an edge bolder than any seam counts
  const lines::Strips& strips = seams.rows;
  const Camera camera = camera_of(lattice.homography, seams);
  const int height = strips.length();
  const auto at_border = [&](const Border& border, double row, int way) {
    return border.line && way * (row - *border.line) > -on_seam && way * (row - *border.line) < trim;
  };

  std::vector<PanelEdge> edges;
  for (int y = cvCeil(bars * height); y < (1 - bars) * height; ++y) {
    const int middle = strips.count() / 2;
    const bool blacked_out = std::min(strips.level(middle, y - 4), strips.level(middle, y + 4)) == 0;
    if (blacked_out || strips.clutter(middle, y) == lines::Strips::ignored) continue;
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

}  // namespace mapsight::fit
