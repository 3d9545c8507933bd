#include "grid/extent.hpp"

#include <algorithm>

namespace mapsight::fit {
namespace {

using lines::Grid;
using lines::Support;

/// Whether a column or row at the edge of `extent` is a part of the board. `inner` and `outer` are its lines, and
/// `usual` is the support of the board's links. The lines across it decide; one that closes it helps, but a plain
/// margin may have that too.
bool belongs(const Grid& grid, const lines::Extent& extent, int axis, int inner, int outer, double usual) {
  constexpr double closing_worth = 0.25;
  constexpr double unseen_closing = 0.7;  // these three are shares of `usual`
  constexpr double enough = 0.74;
  constexpr double least_side = 0.4;
  const Support across = grid.across(axis, std::min(inner, outer), extent);
  const Support closing = grid.along(axis, outer, extent);
  const double closure = closing.count > 0 ? closing.mean() : unseen_closing * usual;
  return 3 * across.count >= extent[1 - axis].cells() - 1 && across.mean() + closing_worth * closure > enough * usual &&
         std::max(grid.along(axis, inner, extent).mean(), closing.mean()) > least_side * usual;
}

/// How many columns or rows to add beyond the line `edge`: one that belongs, or two if the first is much hidden and
/// the board clearly goes on behind it.
int extension(const Grid& grid, const lines::Extent& extent, int axis, int edge, int outwards, double usual) {
  if (belongs(grid, extent, axis, edge, edge + outwards, usual)) return 1;
  constexpr double glimpse = 0.3;  // of `usual`; the gap between two boards shows less
  const bool partly_seen = grid.across(axis, std::min(edge, edge + outwards), extent).mean() > glimpse * usual;
  return partly_seen && belongs(grid, extent, axis, edge + outwards, edge + 2 * outwards, usual) ? 2 : 0;
}

/// Moves each edge of an extent in turn, outwards by what `step` gives, until none moves.
template <class Step>
void move_edges(lines::Extent& extent, Step step) {
  for (bool moved = true; moved;) {
    moved = false;
    for (const int outwards : {-1, 1}) {
      for (int axis = 0; axis < 2; ++axis) {
        int& edge = outwards < 0 ? extent[axis].first : extent[axis].last;
        const int cells = step(axis, edge, outwards);
        edge += cells * outwards;
        moved = moved || cells != 0;
      }
    }
  }
}

/// The longest run of columns or rows with no blank one among them. A seed may lie astride the gap between two boards.
lines::Span longest_run(const Grid& grid, int axis, double usual) {
  constexpr double blank = 0.15;  // of `usual`
  const lines::Span all = grid.extent[axis];
  lines::Span longest;
  for (lines::Span run{all.first, all.first}; run.last < all.last;) {
    const Support across = grid.across(axis, run.last++, grid.extent);
    if (across.count >= 3 && across.mean() < blank * usual) run.first = run.last;
    if (run.cells() > longest.cells()) longest = run;
  }
  return longest.cells() >= 2 ? longest : all;
}

/// How far each line of an axis was seen from its place, in cells, from the extent's first line on.
std::vector<double> line_offsets(const Survey& survey, int axis) {
  const lines::Span own = survey.grid.extent[axis];
  const lines::Span other = survey.grid.extent[1 - axis];
  std::vector<double> offsets(own.cells() + 1);
  std::vector<double> weights(offsets.size(), 1);  // a line that is hardly seen counts as in its place
  for (const LinePoint& point : survey.points) {
    if (point.axis != axis || point.line < own.first || point.line > own.last || point.along < other.first ||
        point.along > other.last)
      continue;
    offsets[point.line - own.first] += point.weight * point.offset;
    weights[point.line - own.first] += point.weight;
  }
  std::ranges::transform(offsets, weights, offsets.begin(), std::divides{});
  return offsets;
}

}  // namespace

lines::Extent up_to_a_break(const Survey& survey) {
  constexpr int least_cells = 4;
  lines::Extent part = survey.grid.extent;
  double widest = 0.16;  // cells; the gaps between the blocks of a Sudoku show less
  for (int axis = 0; axis < 2; ++axis) {
    const auto [first, last] = survey.grid.extent[axis];
    const std::vector<double> offsets = line_offsets(survey, axis);
    for (int line = first + 2; line <= last - 2; ++line) {
      const double jump = offsets[line - first + 1] - offsets[line - first - 1];
      if (jump <= widest || std::max(line - first, last - line) < least_cells) continue;
      widest = jump;
      part = survey.grid.extent;
      part[axis] = line - first >= last - line ? lines::Span{first, line} : lines::Span{line, last};
    }
  }
  return part;
}

lines::Extent adjust_extent(const Grid& grid) {
  const double usual = std::max(grid.inside(grid.extent).mean(), 0.5);
  lines::Extent extent{longest_run(grid, 0, usual), longest_run(grid, 1, usual)};
  move_edges(extent, [&](int axis, int edge, int outwards) {
    return extent[axis].cells() > 2 && !belongs(grid, extent, axis, edge - outwards, edge, usual) ? -1 : 0;
  });
  move_edges(extent, [&](int axis, int edge, int outwards) {
    return extent[axis].cells() < lines::most_grid_cells ? extension(grid, extent, axis, edge, outwards, usual) : 0;
  });
  return extent;
}

}  // namespace mapsight::fit
