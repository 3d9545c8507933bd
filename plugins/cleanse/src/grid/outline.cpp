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

/// Whether the lines that meet a side run on past it: a good share of them, or a few for more than half a cell.
bool runs_on(const lines::LineEnds& ends) {
  return ends.beyond > std::max(1.2, 0.38 * ends.count) || ends.past_half > std::max(1.7, 0.2 * ends.count);
}

/// Whether they stop short of it, so that what passes for the last line is the edge of a cover or of the picture.
bool stops_short(const lines::LineEnds& ends, int lines) {
  return ends.inside > std::max({1.5, 0.5 * ends.count, 0.25 * lines}) && ends.before < 0.3 * ends.inside;
}

/// An edge is sure when the last column or row inside it is divided like the rest, and the first outside is not.
BoardEdge judge_edge(const Grid& grid, int axis, int end, bool on_crossings) {
  const Extent& extent = grid.extent;
  const lines::LineEnds& ends = grid.line_ends[axis][end];
  const double usual = std::max(grid.inside(1 - axis, extent).mean(), 0.01);
  const int last = end == 0 ? extent[axis].first : extent[axis].last - 1;
  const int beyond = end == 0 ? last - 1 : last + 1;
  const double inside = unit_clamp(grid.across(axis, last, extent).mean() / usual);
  const Support outside = grid.across(axis, beyond, extent);
  const double divided = outside.mean() / usual;
  const BoardEdge hidden_line{on_crossings ? 0 : inside, EdgeKind::cut_off};  // its crossings could not be read
  const int lines = extent[1 - axis].cells() - 1;
  if (stops_short(ends, lines)) return hidden_line;
  if (3 * outside.count < lines) return {inside, runs_on(ends) ? EdgeKind::out_of_picture : EdgeKind::border};
  if (runs_on(ends)) {
    // Long lines may cross a faint column of the board or, in a photograph, one that a curved page narrows.
    constexpr double some = 0.2;
    const bool long_lines = ends.past_half > 0.3 * ends.beyond;
    if (long_lines && (divided > some || !grid.is_affine())) return {};
    return {unit_clamp(inside - divided), EdgeKind::cut_off};
  }
  // A panel may lie against a whole board too. A square board is far likelier to be whole than to be cut square.
  if (grid.abuts_patch[axis][end] && extent[0].cells() != extent[1].cells()) return hidden_line;
  if (grid.has_no_lines()) return {unit_clamp(inside - 2.5 * divided)};  // pieces that are partly covered show weakly
  // What lies beyond lines that plainly end is something else, such as another board.
  const bool plainly_end = ends.before > 0.7 * ends.count && ends.beyond < 0.1 * ends.count;
  return {unit_clamp(inside - (plainly_end ? divided / 2 : divided))};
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

bool Outline::is_cut_off() const {
  return std::ranges::any_of(
      edges, [](const auto& pair) { return pair[0].kind == EdgeKind::cut_off || pair[1].kind == EdgeKind::cut_off; });
}

std::optional<Outline> outline_of(const Grid& grid, const BoardOptions& options) {
  const bool on_crossings = options.points || grid.has_no_lines();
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
      const int grid_end = reversed ? 1 - end : end;
      BoardEdge& edge = outline.edges[side][end];
      edge = judge_edge(grid, axis, grid_end, on_crossings);
      if (placed) edge = {placed->confidence, extent == grid.extent ? edge.kind : EdgeKind::border};
    }
  }
  // Between two cut edges, a few of a table's uneven columns may pass for even ones. Diagrams of Go are often cut so.
  for (auto& [first, last] : outline.edges) {
    if (!on_crossings && !placed && first.kind == EdgeKind::cut_off && last.kind == EdgeKind::cut_off)
      first.confidence = 0;
  }
  outline.homography = grid.homography * to_grid;
  return outline;
}

}  // namespace mapsight::cleanse
