#include "grid/halves.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "grid/fine_survey.hpp"
#include "grid/grow.hpp"
#include "grid/refine_homography.hpp"

namespace mapsight::fit {
namespace {

/// Whether the outermost lines of a grid go on across a river.
bool is_bridged(const lines::Grid& grid, int axis, lines::Span river) {
  constexpr double shown = 0.5;
  lines::Extent area = grid.extent;
  area[axis] = river;
  return grid.along(1 - axis, area[1 - axis].first, area).mean() > shown &&
         grid.along(1 - axis, area[1 - axis].last, area).mean() > shown;
}

bool is_shallow(const lines::Extent& extent, int axis) {
  return 3 * extent[axis].cells() <= 2 * extent[1 - axis].cells();
}

/// The extent of both halves, if one lies `width` cells beyond this side of a grid.
std::optional<lines::Extent> both_halves(std::span<const cv::Mat3b> pyramid, const lines::Grid& grid, int axis, int end,
                                         int width) {
  const lines::Span near = grid.extent[axis];
  const lines::Span river =
      end == 0 ? lines::Span{near.first - width, near.first} : lines::Span{near.last, near.last + width};
  const int bank = end == 0 ? river.first : river.last;
  const bool bridged = is_bridged(grid, axis, river);
  constexpr double shown = 0.7;  // of the grid's own support
  if (!(bridged || is_shallow(grid.extent, axis)) ||
      grid.along(axis, bank, grid.extent).mean() < shown * grid.inside(grid.extent).mean())
    return std::nullopt;

  lines::Extent both = grid.extent;
  both[axis] = end == 0 ? lines::Span{bank - 2, bank} : lines::Span{bank, bank + 2};
  const std::optional<lines::Grid> other = grow_grid(pyramid, grid.homography, both);
  if (!other || other->extent[1 - axis] != grid.extent[1 - axis]) return std::nullopt;
  const lines::Span far = other->extent[axis];
  const bool equal_halves = far.cells() == near.cells() && is_shallow(grid.extent, axis);
  if ((end == 0 ? far.last : far.first) != bank || !(bridged || equal_halves)) return std::nullopt;
  both[axis] = river;
  constexpr double in_phase = 0.12;  // cells
  if (movement(grid.homography, other->homography, both) > in_phase) return std::nullopt;
  both[axis] = {std::min(near.first, far.first), std::max(near.last, far.last)};
  return both;
}

std::optional<lines::Extent> both_halves(std::span<const cv::Mat3b> pyramid, const lines::Grid& grid) {
  for (int axis = 0; axis < 2; ++axis) {
    if (grid.extent[1 - axis].cells() < 3 || grid.extent[axis].cells() >= lines::most_grid_cells) continue;
    for (const int end : {0, 1}) {
      for (const int width : {1, 2}) {
        if (const auto both = both_halves(pyramid, grid, axis, end, width)) return both;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

lines::Grid with_other_halves(std::span<const cv::Mat3b> pyramid, lines::Grid grid) {
  while (const std::optional<lines::Extent> both = both_halves(pyramid, grid)) {
    for (int step = 0; step < 2; ++step) {
      Survey found = careful_survey(pyramid, grid.homography, *both, widened(*both, survey_margin));
      grid = std::move(found.grid);
      grid.homography = refine_homography(grid.homography, found.points, *both);
    }
  }
  return grid;
}

}  // namespace mapsight::fit
