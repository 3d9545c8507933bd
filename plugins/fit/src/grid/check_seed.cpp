#include "grid/check_seed.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "grid/fine_survey.hpp"
#include "grid/rectified.hpp"
#include "grid/refine_homography.hpp"

namespace mapsight::fit {
namespace {

/// The support of a seed's lines of one axis: those with even numbers, and those with odd.
std::array<double, 2> by_parity(const lines::Grid& grid, int axis) {
  std::array<lines::Support, 2> parts;
  for (int line = seed_area[axis].first; line <= seed_area[axis].last; ++line) {
    parts[line & 1] += grid.along(axis, line, seed_area);
  }
  return {parts[0].mean(), parts[1].mean()};
}

double weakest_lines(const Survey& found) {
  return std::min(std::ranges::min(by_parity(found.grid, 0)), std::ranges::min(by_parity(found.grid, 1)));
}

/// For each axis: twice the pitch if only every other line shows, or half a cell along if they all show poorly.
cv::Matx33d likely_correction(const lines::Grid& grid) {
  constexpr double shown = 0.5;
  constexpr double missing = 0.4;  // of the others' support
  constexpr double poor = 0.65;
  cv::Matx33d correction = cv::Matx33d::eye();
  for (int axis = 0; axis < 2; ++axis) {
    const auto [even, odd] = by_parity(grid, axis);
    if (std::max(even, odd) > shown && std::min(even, odd) < missing * std::max(even, odd)) {
      correction(axis, axis) = 2;
      correction(axis, 2) = odd > even ? 1 : 0;
    } else if (std::min(even, odd) < poor) {
      correction(axis, 2) = 0.5;
    }
  }
  return correction;
}

}  // namespace

cv::Matx33d from_middle(const lines::Grid& grid) {
  const auto [x, y] = grid.extent;
  const cv::Point middle((x.first + x.last) / 2, (y.first + y.last) / 2);
  return grid.homography * cv::Matx33d(1, 0, middle.x, 0, 1, middle.y, 0, 0, 1);
}

bool lies_in(const lines::Grid& grid, const cv::Matx33d& seed) {
  const cv::Point2d origin = project(grid.homography.inv() * seed, {0, 0});
  const auto [x, y] = grid.extent;
  constexpr double slack = 0.6;  // cells
  return cv::Rect2d(x.first - slack, y.first - slack, x.cells() + 2 * slack, y.cells() + 2 * slack).contains(origin);
}

bool repeats(const lines::Grid& grid, const cv::Matx33d& seed) {
  const cv::Matx33d to_grid = grid.homography.inv() * seed;
  const cv::Point origin = project(to_grid, {0, 0});
  const auto on_crossing = [&](cv::Point2d point) {
    constexpr double tolerance = 0.25;  // cells
    const cv::Point2d there = project(to_grid, point);
    const cv::Point nearest = there;
    return cv::norm(there - cv::Point2d(nearest)) < tolerance && cv::norm(nearest - origin) == cv::norm(point);
  };
  const int shorter = std::min(grid.extent[0].cells(), grid.extent[1].cells());
  const bool endless = std::max(grid.extent[0].cells(), grid.extent[1].cells()) >= lines::most_grid_cells;
  return shorter >= 3 && (endless || lies_in(grid, seed)) && on_crossing({0, 0}) && on_crossing({1, 0}) &&
         on_crossing({0, 1});
}

std::optional<cv::Matx33d> confirm_seed(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& seed) {
  constexpr double enough = 0.2;  // half of a seed's cells may lie off the board, and that may have no frame
  constexpr double clear = 0.85;
  Survey best = careful_survey(pyramid, seed, seed_area, seed_area);
  const auto try_with = [&](const cv::Matx33d& change) {
    Survey other = careful_survey(pyramid, seed * change, seed_area, seed_area);
    if (weakest_lines(other) > weakest_lines(best)) best = std::move(other);
  };
  const cv::Matx33d correction = likely_correction(best.grid);
  if (correction != cv::Matx33d::eye()) try_with(correction);
  // Discs pass for poor lines half a cell from where they pass for good pieces.
  const cv::Matx33d shift(1, 0, 0.5, 0, 1, 0.5, 0, 0, 1);
  if (correction != shift && weakest_lines(best) > enough && weakest_lines(best) < clear) try_with(shift);
  if (weakest_lines(best) < enough) return std::nullopt;
  return refine_homography(best.grid.homography, best.points, seed_area);
}

std::optional<cv::Matx33d> finer_seed(std::span<const cv::Mat3b> pyramid, const lines::Grid& grid) {
  constexpr double shown = 0.45;
  const auto divided = [&](cv::Vec2i parts) {
    return from_middle(grid) * cv::Matx33d::diag({1.0 / parts[0], 1.0 / parts[1], 1});
  };
  cv::Vec2i parts(1, 1);
  const auto try_parts = [&](cv::Vec2i counts) {
    if (!can_be_seen(divided(counts), seed_area)) return;
    const lines::Grid fine = survey(pyramid, divided(counts), seed_area, seed_area).grid;
    for (int axis = 0; axis < 2; ++axis) {
      const auto shows = [&](int line) { return fine.along(axis, line, seed_area, &lines::Link::line).mean() > shown; };
      if (counts[axis] > 1 && shows(-2) && shows(-1) && shows(1) && shows(2)) parts[axis] = counts[axis];
    }
  };
  // Oblong cells are divided along their length too, since their width may have no room for as many parts.
  constexpr double oblong = 1.4;
  const auto [a, b, c, d] = tile_corners(from_middle(grid), 0, 0);
  const double aspect = cv::norm(b - a) / cv::norm(d - a);
  for (const int count : {2, 3, 5}) try_parts({count, count});
  if (std::max(aspect, 1 / aspect) > oblong && parts == cv::Vec2i(1, 1)) {
    for (const int count : {2, 3, 5, 7}) try_parts(aspect > 1 ? cv::Vec2i(count, 1) : cv::Vec2i(1, count));
  }
  return parts == cv::Vec2i(1, 1) ? std::nullopt : std::optional(divided(parts));
}

cv::Matx33d diagonal_seed(const lines::Grid& grid) {
  return from_middle(grid) * cv::Matx33d(1, -1, 0.5, 1, 1, 0.5, 0, 0, 1);
}

}  // namespace mapsight::fit
