#include "walls/doubts.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "walls/floor.hpp"

namespace mapsight::basefinder {
namespace {

using Strength = Evidence::Strength;

bool says_all(std::span<const Evidence> evidence, Raster& raster) {
  return std::ranges::any_of(evidence, [&](const Evidence& one) {
    return (one.strength == Strength::dedicated || one.strength == Strength::marked) && one.meaning == Meaning::solid &&
           cv::countNonZero(raster.touched_by({&one.selection, 1})) > 0;
  });
}

/// The share of something that must lie on the walls for it to be their art. It is 0 for what raises no doubt.
double share_that_settles(const Evidence& doubt, std::span<const Selection> taken) {
  constexpr double most = 0.5;
  constexpr double trunks = 0.1;
  const Layer::Kind kind = doubt.selection.layer->kind;
  if (doubt.strength != Strength::doubtful || (has_values(taken) && kind != Layer::Kind::values)) return 0;
  if (doubt.meaning == Meaning::none) return has_values(taken) ? 0 : 1;
  // A game that gives shapes to its tiles would have given them to these, unless it does so only for slopes.
  const auto is_shaped = [](const Selection& wall) { return wall.shapes && wall.layer->kind == Layer::Kind::tiles; };
  const bool by_shapes = std::ranges::any_of(taken, is_shaped);
  if (doubt.meaning == Meaning::floor || doubt.meaning == Meaning::platform)
    return !by_shapes || std::ranges::count(taken, doubt.selection.layer, &Selection::layer) > 0 ? most : 0;
  const bool may_block =
      doubt.meaning == Meaning::liquid || doubt.meaning == Meaning::scenery || doubt.meaning == Meaning::kind_of_wall;
  return may_block && !by_shapes ? trunks : 0;
}

}  // namespace

std::vector<Selection> undecided_in(const TileMap& map, std::span<const Evidence> evidence,
                                    std::span<const Selection> taken, Raster& raster) {
  std::vector<Selection> undecided;
  for (const Evidence& one : evidence) {
    if (one.strength == Strength::undecided) undecided.push_back(one.selection);
  }
  if (taken.empty() || says_all(evidence, raster)) return undecided;

  const Barriers barriers = raster.barriers_of(taken);
  const cv::Mat1b walls = barriers.closed | (barriers.fences != 0) | raster.covered_by(taken);
  cv::Mat1b floor(walls.size(), 0);
  std::vector<Selection> floors;
  for (const Evidence& one : evidence) {
    const double share = share_that_settles(one, taken);
    if (share == 0) continue;
    const cv::Mat1b cells = raster.touched_by({&one.selection, 1});
    if (cv::countNonZero(cells & walls) >= share * cv::countNonZero(cells)) continue;
    (one.meaning == Meaning::floor ? floors : undecided).push_back(one.selection);
    if (one.meaning == Meaning::floor) floor |= cells > walls;
  }
  if (!floors.empty() && !lies_underfoot(map, floor, (floor | walls) == 0, barriers.fences, raster))
    undecided.insert(undecided.end(), floors.begin(), floors.end());
  return undecided;
}

}  // namespace mapsight::basefinder
