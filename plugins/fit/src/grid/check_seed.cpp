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

/// A grid's homography, with the origin at its middle crossing.
cv::Matx33d from_middle(const lines::Grid& grid) {
  const auto [x, y] = grid.extent;
  const cv::Point middle((x.first + x.last) / 2, (y.first + y.last) / 2);
  return grid.homography * cv::Matx33d(1, 0, middle.x, 0, 1, middle.y, 0, 0, 1);
}

}  // namespace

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
  for (const int count : {2, 3, 5}) {
    const cv::Matx33d trial = divided({count, count});
    if (!can_be_seen(trial, seed_area)) break;
    const lines::Grid fine = survey(pyramid, trial, seed_area, seed_area).grid;
    for (int axis = 0; axis < 2; ++axis) {
      const auto shows = [&](int line) { return fine.along(axis, line, seed_area, &lines::Link::line).mean() > shown; };
      if (shows(-2) && shows(-1) && shows(1) && shows(2)) parts[axis] = count;
    }
  }
  return parts == cv::Vec2i(1, 1) ? std::nullopt : std::optional(divided(parts));
}

cv::Matx33d diagonal_seed(const lines::Grid& grid) {
  return from_middle(grid) * cv::Matx33d(1, -1, 0.5, 1, 1, 0.5, 0, 0, 1);
}

}  // namespace mapsight::fit
