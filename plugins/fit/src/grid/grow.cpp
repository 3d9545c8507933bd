#include "grid/grow.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "grid/check_seed.hpp"
#include "grid/fine_survey.hpp"
#include "grid/rectified.hpp"
#include "grid/refine_homography.hpp"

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

/// Drops the outer columns and rows that do not belong, then adds those that do.
lines::Extent adjust_extent(const Grid& grid) {
  lines::Extent extent = grid.extent;
  const double usual = std::max(grid.inside(extent).mean(), 0.5);
  move_edges(extent, [&](int axis, int edge, int outwards) {
    return extent[axis].cells() > 2 && !belongs(grid, extent, axis, edge - outwards, edge, usual) ? -1 : 0;
  });
  move_edges(extent, [&](int axis, int edge, int outwards) {
    return extent[axis].cells() < lines::most_grid_cells ? extension(grid, extent, axis, edge, outwards, usual) : 0;
  });
  return extent;
}

/// What to survey next: a margin all round, and more where the last survey did not reach the board's end.
lines::Extent next_area(const lines::Extent& extent, const lines::Extent& measured) {
  constexpr int margin = 2;
  lines::Extent area;
  for (int axis = 0; axis < 2; ++axis) {
    const int stride = std::max(margin, 2 * extent[axis].cells() / 3);
    area[axis] = {extent[axis].first - (extent[axis].first == measured[axis].first ? stride : margin),
                  extent[axis].last + (extent[axis].last == measured[axis].last ? stride : margin)};
  }
  return area;
}

/// The cells whose lines the homography is fitted to. Two columns say little of the perspective, and a third may be
/// missed for that alone, so what was seen of their neighbours counts too.
lines::Extent fitted_area(lines::Extent extent) {
  for (auto& span : extent) {
    if (span.cells() < 3) span = {span.first - 1, span.last + 1};
  }
  return extent;
}

/// The farthest that a corner of the extent moves, in cells.
double movement(const cv::Matx33d& before, const cv::Matx33d& after, const lines::Extent& extent) {
  const Corners from = corners_of(cv::Matx33d::eye(), extent);
  const Corners to = corners_of(before.inv() * after, extent);
  double most = 0;
  for (int i = 0; i < 4; ++i) most = std::max(most, cv::norm(to[i] - from[i]));
  return most;
}

/// Few cells give few points, and each then counts. So a small board's lines are found again at twice the resolution,
/// where a frame no longer merges with what lies just outside it.
cv::Matx33d polish(std::span<const cv::Mat3b> pyramid, const Grid& grid) {
  // The lines of a screenshot are exactly in place, so it repays the work on more cells than a photograph does.
  const auto [a, b, c, d] = corners_of(grid.homography, grid.extent);
  const bool affine = cv::norm(a + c - b - d) < 0.003 * cv::norm(c - a);
  const int most_cells = affine ? 100 : 50;
  const auto [x, y] = grid.extent;
  const bool ruled = grid.inside(grid.extent, &lines::Link::line).mean() >= 0.6;
  if (!ruled || std::min(x.cells(), y.cells()) < 3 || x.cells() * y.cells() > most_cells) return grid.homography;
  cv::Matx33d homography = grid.homography;
  for (int step = 0; step < 2; ++step) {
    const Survey fine = fine_survey(pyramid, homography, grid.extent, grid.extent);
    homography = refine_homography(homography, fine.points, grid.extent);
  }
  return homography;
}

}  // namespace

std::optional<Grid> grow_grid(std::span<const cv::Mat3b> pyramid, cv::Matx33d homography) {
  constexpr int most_steps = 14;
  constexpr double least_support = 0.55;
  constexpr double settled = 0.025;  // cells
  lines::Extent extent = seed_area;
  lines::Extent area{{{-3, 3}, {-3, 3}}};
  for (int step = 1;; ++step) {
    if (!can_be_seen(homography, extent)) return std::nullopt;
    Survey found = careful_survey(pyramid, homography, extent, area);
    Grid& grid = found.grid;
    grid.extent = adjust_extent(grid);
    if (grid.inside(grid.extent).mean() < least_support) return std::nullopt;
    grid.homography = refine_homography(homography, found.points, fitted_area(grid.extent));
    const lines::Extent next = next_area(grid.extent, area);
    const bool surveyed = next[0].first >= area[0].first && next[0].last <= area[0].last &&
                          next[1].first >= area[1].first && next[1].last <= area[1].last;
    if (step == most_steps || (surveyed && movement(homography, grid.homography, grid.extent) < settled)) {
      grid.homography = polish(pyramid, grid);
      return can_be_seen(grid.homography, grid.extent) ? std::optional(std::move(grid)) : std::nullopt;
    }
    homography = grid.homography;
    extent = grid.extent;
    area = next;
  }
}

}  // namespace mapsight::fit
