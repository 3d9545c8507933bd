#include "grid/outline.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace mapsight::cleanse {
namespace {

using lines::Extent;
using lines::Grid;
using lines::Link;
using lines::Support;

double unit_clamp(double value) { return std::clamp(value, 0.0, 1.0); }

/// Which of a grid's axes counts the board's columns, and whether each axis runs backwards.
struct Orientation {
  int column_axis = 0;
  std::array<bool, 2> reversed{};
};

Orientation orientation_of(const Grid& grid) {
  const auto [a, b, c, d] = corners_of(grid.homography, grid.extent);
  const std::array ways{b - a + c - d, d - a + c - b};
  // An isometric board's axes are equally level. The bias gives the columns to the one that runs down to the right.
  const auto levelness = [](cv::Point2d way) { return std::abs(way.x + 0.02 * way.y) / cv::norm(way); };
  Orientation orientation{levelness(ways[0]) >= levelness(ways[1]) ? 0 : 1};
  const int across = orientation.column_axis;
  orientation.reversed[across] = ways[across].x < 0;
  orientation.reversed[1 - across] = (ways[across].cross(ways[1 - across]) < 0) != orientation.reversed[across];
  return orientation;
}

/// An edge is sure when the last column or row inside it is divided like the rest, and the first outside is not.
BoardEdge judge_edge(const Grid& grid, const Extent& extent, int axis, int end) {
  const double usual = std::max(grid.inside(1 - axis, extent).mean(), 0.01);
  const int last = end == 0 ? extent[axis].first : extent[axis].last - 1;
  const int beyond = end == 0 ? last - 1 : last + 1;
  const double inside = grid.across(axis, last, extent).mean() / usual;
  const Support outside = grid.across(axis, beyond, extent);
  const int lines = extent[1 - axis].cells() - 1;
  double stubs = 0;
  for (int line = extent[1 - axis].first + 1; line < extent[1 - axis].last; ++line) {
    stubs += grid.link(1 - axis, line, beyond).ends[1 - end] / lines;
  }
  if (3 * outside.count < lines) return {unit_clamp(inside), stubs > 0.7};
  constexpr double stub_worth = 0.8;  // lines that go on for half a cell may be a column that a curved page narrows
  return {unit_clamp(std::min(inside, 1.0) - std::max(outside.mean(), stub_worth * stubs) / usual)};
}

/// The support of one axis's inner lines: halfway between the mean and the lower quartile. A lattice at a wrong pitch
/// meets some true lines, which lift its mean, and misses the others.
double line_support(const Grid& grid, const Extent& extent, int axis) {
  std::vector<double> lines;
  for (int line = extent[axis].first + 1; line < extent[axis].last; ++line) {
    if (const Support support = grid.along(axis, line, extent); support.count > 0) lines.push_back(support.mean());
  }
  if (lines.empty()) return 0;
  std::ranges::sort(lines);
  return (lines[lines.size() / 4] + grid.inside(axis, extent).mean()) / 2;
}

/// The evidence for a board at `extent`, in links. One that is out of sight counts against it a little.
double evidence_for(const Grid& grid, const Extent& extent, double usual) {
  const Support inner = grid.inside(extent);
  const int links = 2 * extent[0].cells() * extent[1].cells() - extent[0].cells() - extent[1].cells();
  double evidence = inner.sum - usual / 2 * inner.count - usual / 4 * (links - inner.count);
  constexpr double frame_worth = 0.25;  // a board need have no frame, and a frame may lie a cell outside it
  for (int axis = 0; axis < 2; ++axis) {
    for (const int line : {extent[axis].first, extent[axis].last}) {
      const Support frame = grid.along(axis, line, extent);
      evidence += frame_worth * (frame.sum - usual / 2 * frame.count);
    }
  }
  return evidence;
}

struct Placed {
  Extent extent;
  double confidence = 0;
};

/// Where a board of known size lies best, and how clearly that beats the next best place.
std::optional<Placed> place_size(const Grid& grid, std::array<int, 2> cells) {
  constexpr int most_change = 2;  // cells; the evidence reaches no farther, and a size so far out is another board's
  for (int axis = 0; axis < 2; ++axis) {
    if (std::abs(cells[axis] - grid.extent[axis].cells()) > std::max(most_change, grid.extent[axis].cells() / 4))
      return std::nullopt;
  }
  const double usual = grid.inside(grid.extent).mean();
  std::vector<std::pair<double, Extent>> places;
  for (int y = grid.measured[1].first; y + cells[1] <= grid.measured[1].last; ++y) {
    for (int x = grid.measured[0].first; x + cells[0] <= grid.measured[0].last; ++x) {
      const Extent extent{{{x, x + cells[0]}, {y, y + cells[1]}}};
      places.emplace_back(evidence_for(grid, extent, usual), extent);
    }
  }
  if (places.size() < 2) return std::nullopt;
  std::ranges::stable_sort(places, std::greater{}, [](const auto& place) { return place.first; });
  const double clear_lead = usual * std::min(cells[0], cells[1]);
  return Placed{places[0].second, unit_clamp((places[0].first - places[1].first) / clear_lead)};
}

}  // namespace

Corners Outline::corners() const { return lines::corners_of(homography, {{{0, size.width}, {0, size.height}}}); }

double Outline::confidence() const {
  return std::min({edges[0][0].confidence, edges[0][1].confidence, edges[1][0].confidence, edges[1][1].confidence});
}

std::optional<Outline> outline_of(const Grid& grid, const BoardOptions& options) {
  // Where there are pieces and no lines, the pieces are the cells.
  const Support lines_alone = grid.inside(grid.extent, &Link::line);
  const bool on_crossings = options.points || lines_alone.sum < 0.15 * grid.inside(grid.extent).sum;
  const int extra = on_crossings ? 1 : 0;
  const Orientation orientation = orientation_of(grid);
  const std::array axes{orientation.column_axis, 1 - orientation.column_axis};

  std::optional<Placed> placed;
  if (options.size) {
    std::array<int, 2> cells{};
    cells[axes[0]] = options.size->width - extra;
    cells[axes[1]] = options.size->height - extra;
    placed = place_size(grid, cells);
    if (!placed) return std::nullopt;
  }
  const Extent extent = placed ? placed->extent : grid.extent;

  const double support = std::min(line_support(grid, extent, 0), line_support(grid, extent, 1));
  Outline outline{.size = {extent[axes[0]].cells() + extra, extent[axes[1]].cells() + extra}, .support = support};
  cv::Matx33d to_grid = cv::Matx33d::diag({0, 0, 1});
  for (int side = 0; side < 2; ++side) {
    const int axis = axes[side];
    const bool reversed = orientation.reversed[axis];
    to_grid(axis, side) = reversed ? -1 : 1;
    to_grid(axis, 2) = reversed ? extent[axis].last + extra / 2.0 : extent[axis].first - extra / 2.0;
    for (int end = 0; end < 2; ++end) {
      outline.edges[side][end] =
          placed ? BoardEdge{placed->confidence} : judge_edge(grid, extent, axis, reversed ? 1 - end : end);
    }
  }
  outline.homography = grid.homography * to_grid;
  return outline;
}

}  // namespace mapsight::cleanse
