#include "grid/find_grids.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "grid/check_seed.hpp"
#include "grid/grow.hpp"
#include "grid/halves.hpp"
#include "grid/line_ends.hpp"
#include "grid/patch.hpp"
#include "grid/tracing.hpp"

namespace mapsight::fit {
namespace {

using lines::Grid;

/// Whether a grid is so clear that nothing else need be sought inside it.
bool is_beyond_doubt(const Grid& grid) {
  const int narrower = std::min(grid.extent[0].cells(), grid.extent[1].cells());
  const auto [a, b, c, d] = tile_corners(from_middle(grid), 0, 0);
  const bool many_squares = narrower >= 12 && std::abs(cv::norm(b - a) / cv::norm(d - a) - 1) < 0.1;
  return (narrower >= 6 && std::min(grid.inside(0, grid.extent).mean(), grid.inside(1, grid.extent).mean()) > 0.85) ||
         (many_squares && grid.is_affine() && grid.inside(grid.extent, &lines::Link::line).mean() > 0.7);
}

double area_of(const Corners& corners) {
  const auto [a, b, c, d] = corners;
  return std::abs((c - a).cross(d - b)) / 2;
}

/// Whether a grid is so large and clear that no board of smaller cells would be chosen before it.
bool dominates(const Grid& grid, cv::Size picture) {
  const double share = area_of(corners_of(grid.homography, grid.extent)) / picture.area();
  const bool clear =
      std::min(grid.extent[0].cells(), grid.extent[1].cells()) >= 3 && grid.inside(grid.extent).mean() > 0.7;
  return (clear && share > 0.08) || (is_beyond_doubt(grid) && share > 0.02);
}

/// The support of the clearest large board so far, or 0. A grid with much less is not worth growing: it is a texture,
/// the blocks of a JPEG, or a lattice that meets only some of the board's lines.
double board_support(const lines::Grids& grids, cv::Size picture) {
  double support = 0;
  for (const Grid& grid : grids.all) {
    if (std::min(grid.extent[0].cells(), grid.extent[1].cells()) >= 6 && dominates(grid, picture))
      support = std::max(support, grid.inside(grid.extent).mean());
  }
  return support;
}

/// Whether a seed is of the art within the cells of a clear large board. Finer lines than a board's have been tried.
bool is_art_of(const Grid& grid, const cv::Matx33d& seed, cv::Size picture) {
  return std::min(grid.extent[0].cells(), grid.extent[1].cells()) >= 6 && grid.inside(grid.extent).mean() > 0.8 &&
         dominates(grid, picture) && lies_in(grid, seed) &&
         area_of(tile_corners(seed, 0, 0)) < 0.7 * area_of(tile_corners(from_middle(grid), 0, 0));
}

/// Whether a grid of very fine cells is likelier to be an icon or a texture, of which a large picture has many.
bool is_ornament(const Grid& grid) {
  constexpr double least_side = 64;  // px
  const auto [a, b, c, d] = corners_of(grid.homography, grid.extent);
  return std::min(cv::norm(b - a), cv::norm(d - a)) < least_side || grid.inside(grid.extent).mean() < 0.8;
}

/// A seed with cells of twice the length along a strip.
cv::Matx33d doubled_along(const Grid& strip) {
  const bool across = strip.extent[0].cells() > strip.extent[1].cells();
  return from_middle(strip) * cv::Matx33d::diag({across ? 2.0 : 1.0, across ? 1.0 : 2.0, 1});
}

/// Grows a seed, and then the coarser, finer and diagonal ones that its grid suggests. `grow(seed, least_support)` adds
/// a grid to `grids` and returns it, or else null.
void grow_with_kin(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& seed, const lines::Grids& grids,
                   const auto& grow) {
  const auto least_support = [&](double shortfall) {
    return std::min(board_support(grids, pyramid[0].size()) - shortfall, 0.75);
  };
  const Grid* grid = grow(seed, least_support(0.1));
  // Round pieces side by side give seeds of half their pitch, from which only strips grow.
  if (grid != nullptr && grids.all.size() == 1 && is_strip(grid->extent)) {
    const Grid* doubled = grow(doubled_along(*grid), grid->inside(grid->extent).mean());
    grid = doubled != nullptr ? doubled : &grids.all.front();
  }
  while (grid != nullptr) {
    const std::optional<cv::Matx33d> finer = finer_seed(pyramid, *grid);
    const cv::Matx33d diagonal = diagonal_seed(*grid);
    const bool flawless = grid->inside(grid->extent).mean() > 0.97;
    grid = finer ? grow(*finer, least_support(0.28)) : nullptr;  // the lines between bold ones may be faint
    if (grid == nullptr && !flawless) grow(diagonal, least_support(0.1));
  }
}

/// Adds the grids that grow from some seeds.
void grow_seeds(std::span<const cv::Mat3b> pyramid, std::span<const lines::GridSeed> seeds, int tries,
                lines::Grids& grids) {
  const std::size_t most_grids = grids.all.size() + 12;
  std::vector<Grid> certain;
  constexpr double rival_strength = 0.45;  // a second board gives seeds nearly as strong as the first
  double weakest = 0;
  const auto is_repeat = [&](const cv::Matx33d& seed) {
    return std::ranges::any_of(grids.all, [&](const Grid& grid) { return repeats(grid, seed); });
  };
  const auto grow = [&](const cv::Matx33d& seed, double least) -> const Grid* {
    const std::optional<cv::Matx33d> confirmed = confirm_seed(pyramid, seed);
    if (!confirmed || is_repeat(*confirmed) || grids.all.size() >= most_grids) return nullptr;
    std::optional<Grid> grid = grow_grid(pyramid, *confirmed, seed_area, certain, least);
    if (!grid) return nullptr;
    if (grid->inside(grid->extent).mean() > board_support(grids, pyramid[0].size()) - 0.1)
      grid = with_other_halves(pyramid, std::move(*grid));
    if (is_beyond_doubt(*grid)) certain.push_back({grid->homography, grid->extent});
    return &grids.all.emplace_back(std::move(*grid));
  };

  for (const lines::GridSeed& seed : seeds) {
    const auto holds_seed = [&](const Grid& grid) { return lies_in(grid, seed.homography); };
    if (std::ranges::any_of(certain, holds_seed) || is_repeat(seed.homography)) continue;
    if (tries-- == 0 || seed.strength < weakest || grids.all.size() >= most_grids) break;
    const auto has_it_as_art = [&](const Grid& grid) { return is_art_of(grid, seed.homography, pyramid[0].size()); };
    if (std::ranges::any_of(grids.all, has_it_as_art)) continue;
    grow_with_kin(pyramid, seed.homography, grids, grow);
    if (!certain.empty()) weakest = std::max(weakest, rival_strength * seed.strength);
  }
}

}  // namespace

lines::Grids find_grids(const lines::GridSeeds& seeds, int tries) {
  if (seeds.held) return *seeds.held;
  lines::Grids grids;
  grow_seeds(seeds.pyramid, seeds.all, tries, grids);
  for (const auto& search : seeds.finer) {
    if (std::ranges::any_of(grids.all, [&](const Grid& grid) { return dominates(grid, seeds.pyramid[0].size()); }))
      break;
    const auto known = std::ssize(grids.all);
    grow_seeds(seeds.pyramid, search(), tries, grids);
    grids.all.erase(std::remove_if(grids.all.begin() + known, grids.all.end(), is_ornament), grids.all.end());
  }
  grids.hold_in = [tracing = std::make_shared<const Tracing>(seeds.pyramid[0], grids.all),
                   placement = seeds.placement](const Image& image) {
    return image.pixels.type() == CV_8UC3 && image.placement.scale == placement.scale &&
           image.placement.offset == placement.offset && tracing->matches(image.pixels);
  };
  for (Grid& grid : grids.all) {
    for (int axis = 0; axis < 2; ++axis) {
      for (const int end : {0, 1}) {
        grid.line_ends[axis][end] = read_line_ends(seeds.pyramid, grid, axis, end);
        grid.abuts_patch[axis][end] = abuts_patch(seeds.pyramid[0], grid, axis, end);
      }
    }
    grid.homography = seeds.to_input() * grid.homography;
  }
  return grids;
}

}  // namespace mapsight::fit
