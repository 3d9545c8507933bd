#include "grid/find_grids.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "grid/check_seed.hpp"
#include "grid/grow.hpp"

namespace mapsight::fit {
namespace {

using lines::Grid;

bool lies_in(const Grid& grid, const cv::Matx33d& seed) {
  const cv::Point2d origin = project(grid.homography.inv() * seed, {0, 0});
  const auto [x, y] = grid.extent;
  constexpr double slack = 0.6;  // cells
  return cv::Rect2d(x.first - slack, y.first - slack, x.cells() + 2 * slack, y.cells() + 2 * slack).contains(origin);
}

/// Whether a seed is a part of this very lattice: in it, with the same crossings.
bool repeats(const Grid& grid, const cv::Matx33d& seed) {
  const cv::Matx33d to_grid = grid.homography.inv() * seed;
  const cv::Point origin = project(to_grid, {0, 0});
  const auto on_crossing = [&](cv::Point2d point) {
    constexpr double tolerance = 0.25;  // cells
    const cv::Point2d there = project(to_grid, point);
    const cv::Point nearest = there;
    return cv::norm(there - cv::Point2d(nearest)) < tolerance && cv::norm(nearest - origin) == cv::norm(point);
  };
  return std::min(grid.extent[0].cells(), grid.extent[1].cells()) >= 3 && lies_in(grid, seed) && on_crossing({0, 0}) &&
         on_crossing({1, 0}) && on_crossing({0, 1});
}

/// Whether a grid is so clear that nothing else need be sought inside it.
bool is_beyond_doubt(const Grid& grid) {
  return std::min(grid.extent[0].cells(), grid.extent[1].cells()) >= 6 &&
         std::min(grid.inside(0, grid.extent).mean(), grid.inside(1, grid.extent).mean()) > 0.85;
}

}  // namespace

lines::Grids find_grids(const lines::GridSeeds& seeds, int tries) {
  constexpr std::size_t most_grids = 12;
  lines::Grids grids;
  std::vector<Grid> certain;
  constexpr double rival_strength = 0.45;  // a second board gives seeds nearly as strong as the first
  double weakest = 0;
  const auto is_repeat = [&](const cv::Matx33d& seed) {
    return std::ranges::any_of(grids.all, [&](const Grid& grid) { return repeats(grid, seed); });
  };
  const auto grow = [&](const cv::Matx33d& seed) -> const Grid* {
    const std::optional<cv::Matx33d> confirmed = confirm_seed(seeds.pyramid, seed);
    if (!confirmed || is_repeat(*confirmed) || grids.all.size() >= most_grids) return nullptr;
    std::optional<Grid> grid = grow_grid(seeds.pyramid, *confirmed);
    if (!grid) return nullptr;
    if (is_beyond_doubt(*grid)) certain.push_back({grid->homography, grid->extent});
    return &grids.all.emplace_back(std::move(*grid));
  };

  for (const lines::GridSeed& seed : seeds.all) {
    const auto holds_seed = [&](const Grid& grid) { return lies_in(grid, seed.homography); };
    if (std::ranges::any_of(certain, holds_seed) || is_repeat(seed.homography)) continue;
    if (tries-- == 0 || seed.strength < weakest || grids.all.size() >= most_grids) break;
    for (const Grid* grid = grow(seed.homography); grid != nullptr;) {
      const std::optional<cv::Matx33d> finer = finer_seed(seeds.pyramid, *grid);
      const cv::Matx33d diagonal = diagonal_seed(*grid);
      const bool flawless = grid->inside(grid->extent).mean() > 0.97;
      grid = finer ? grow(*finer) : nullptr;
      if (grid == nullptr && !flawless) grow(diagonal);
    }
    if (!certain.empty()) weakest = std::max(weakest, rival_strength * seed.strength);
  }
  for (Grid& grid : grids.all) grid.homography = seeds.to_input() * grid.homography;
  return grids;
}

}  // namespace mapsight::fit
