#include "grid/grow.hpp"

#include <algorithm>
#include <opencv2/core.hpp>
#include <utility>

#include "grid/check_seed.hpp"
#include "grid/extent.hpp"
#include "grid/fine_survey.hpp"
#include "grid/rectified.hpp"
#include "grid/refine_homography.hpp"

namespace mapsight::fit {
namespace {

using lines::Grid;

int cells_in(const lines::Extent& extent) { return extent[0].cells() * extent[1].cells(); }

bool holds(const lines::Extent& outer, const lines::Extent& inner) {
  return inner[0].first >= outer[0].first && inner[0].last <= outer[0].last && inner[1].first >= outer[1].first &&
         inner[1].last <= outer[1].last;
}

/// What to survey next: a margin all round, and more where the last survey did not reach the board's end.
lines::Extent next_area(const lines::Extent& extent, const lines::Extent& measured) {
  lines::Extent area;
  for (int axis = 0; axis < 2; ++axis) {
    const int stride = std::max(survey_margin, 2 * extent[axis].cells() / 3);
    area[axis] = {extent[axis].first - (extent[axis].first == measured[axis].first ? stride : survey_margin),
                  extent[axis].last + (extent[axis].last == measured[axis].last ? stride : survey_margin)};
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

/// Few cells give few points, and each then counts. So a small board's lines are found again at twice the resolution,
/// where a frame no longer merges with what lies just outside it. So are a screenshot's if its fit `swung`, as it does
/// when hairlines fall between the samples.
cv::Matx33d polish(std::span<const cv::Mat3b> pyramid, const Grid& grid, bool swung) {
  // The lines of a screenshot are exactly in place, so it repays the work on more cells than a photograph does.
  const int most_cells = !grid.is_affine() ? 50 : swung ? 1000 : 100;
  const auto [x, y] = grid.extent;
  const bool ruled = grid.inside(grid.extent, &lines::Link::line).mean() >= 0.6;
  if (!ruled || std::min(x.cells(), y.cells()) < 3 || cells_in(grid.extent) > most_cells) return grid.homography;
  cv::Matx33d homography = grid.homography;
  for (int step = 0; step < 2; ++step) {
    const Survey fine = fine_survey(pyramid, homography, grid.extent, grid.extent);
    homography = refine_homography(homography, fine.points, grid.extent);
  }
  return homography;
}

/// A fit that `swung` ends midway between its last two states.
std::optional<Grid> finished(std::span<const cv::Mat3b> pyramid, Grid grid, const cv::Matx33d& before, bool swung) {
  if (swung) grid.homography = (before + grid.homography) * 0.5;
  grid.homography = polish(pyramid, grid, swung);
  return can_be_seen(grid.homography, grid.extent) ? std::optional(std::move(grid)) : std::nullopt;
}

}  // namespace

lines::Extent widened(const lines::Extent& extent, int cells) {
  const auto [x, y] = extent;
  return {{{x.first - cells, x.last + cells}, {y.first - cells, y.last + cells}}};
}

bool is_strip(const lines::Extent& extent) {
  const auto [narrower, wider] = std::minmax({extent[0].cells(), extent[1].cells()});
  return narrower <= 3 && wider >= 5 * narrower;
}

double movement(const cv::Matx33d& before, const cv::Matx33d& after, const lines::Extent& extent) {
  const Corners from = corners_of(cv::Matx33d::eye(), extent);
  const Corners to = corners_of(before.inv() * after, extent);
  double most = 0;
  for (int i = 0; i < 4; ++i) most = std::max(most, cv::norm(to[i] - from[i]));
  return most;
}

std::optional<Grid> grow_grid(std::span<const cv::Mat3b> pyramid, cv::Matx33d homography, lines::Extent extent,
                              std::span<const Grid> known, double rival_support) {
  constexpr int most_steps = 14;
  constexpr double least_support = 0.55;
  constexpr double settled = 0.025;  // cells
  lines::Extent area = widened(extent, 1);
  std::vector<lines::Extent> met;
  cv::Matx33d earlier = homography;  // of the step before
  bool parted = false;               // once only, in case it grows across the break again
  for (int step = 1;; ++step) {
    if (!can_be_seen(homography, extent)) return std::nullopt;
    Survey found = careful_survey(pyramid, homography, extent, area);
    Grid& grid = found.grid;
    grid.extent = adjust_extent(grid);
    if (grid.inside(grid.extent).mean() < std::max(least_support, step > 1 ? rival_support : 0)) return std::nullopt;
    grid.homography = refine_homography(homography, found.points, fitted_area(grid.extent));
    if (std::ranges::any_of(known, [&](const Grid& other) { return repeats(other, from_middle(grid)); }))
      return std::nullopt;
    const lines::Extent next = next_area(grid.extent, area);
    const bool surveyed = holds(area, next);
    // A fit may swing between two states for ever, and the truth lies between. One that creeps is converging.
    const double moved = movement(homography, grid.homography, grid.extent);
    const bool turned_back = movement(std::exchange(earlier, homography), grid.homography, grid.extent) < 1.5 * moved;
    const bool swings = turned_back && std::ranges::count(met, grid.extent) >= (cells_in(grid.extent) >= 400 ? 1 : 2);
    // Between two extents it ends on the larger.
    const int gain = cells_in(grid.extent) - cells_in(extent);
    const bool at_rest = swings ? gain > 0 || (gain == 0 && surveyed) : surveyed && moved < settled;
    met.push_back(grid.extent);
    const bool done = at_rest || (is_strip(grid.extent) && step >= 4);
    const lines::Extent part = done && !parted ? up_to_a_break(found) : grid.extent;
    if (part != grid.extent && step < most_steps) {
      parted = true;
      grid.extent = part;
      grid.homography = refine_homography(homography, found.points, part);
    } else if (done || step == most_steps) {
      return finished(pyramid, std::move(grid), homography, swings && moved >= settled);
    }
    homography = grid.homography;
    extent = grid.extent;
    area = next;
  }
}

}  // namespace mapsight::fit
