#include "walls/doubts.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "walls/floor.hpp"

namespace mapsight::basefinder {
namespace {

using Strength = Evidence::Strength;

/// Whether the walls all but miss the tiles of a side view, as do the invisible barriers at a level's ends.
bool miss_the_scene(const TileMap& map, std::span<const Selection> taken, Raster& raster) {
  constexpr double least_share = 0.1;
  const auto is_grid = [](const Selection& wall) {
    return wall.layer->kind != Layer::Kind::objects && wall.only.empty();
  };
  if (std::ranges::any_of(taken, is_grid) || has_values(taken)) return false;
  std::vector<Selection> scene;
  for (const Layer& layer : map.layers) {
    if (layer.kind == Layer::Kind::tiles && !layer.parallax) scene.push_back({&layer});
  }
  const cv::Mat1b tiles = raster.covered_by(scene);
  const Barriers barriers = raster.barriers_of(taken);
  const cv::Mat1b walls = barriers.touched();
  return cv::countNonZero(tiles & walls) < least_share * cv::countNonZero(tiles) &&
         !lies_underfoot(map, tiles > walls, (tiles | walls) == 0, barriers.fences, raster);
}

bool marks_solids(std::span<const Evidence> evidence, Raster& raster) {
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
  const bool may_block = doubt.meaning == Meaning::liquid || doubt.meaning == Meaning::scenery ||
                         doubt.meaning == Meaning::outline || doubt.meaning == Meaning::kind_of_wall ||
                         doubt.meaning == Meaning::partly;
  return may_block && !by_shapes ? trunks : 0;
}

/// Whether neither a layer's name nor anything on it says what it is.
bool says_nothing(const Layer& layer) {
  if (layer.parallax || judge(layer.marks).meaning != Meaning::none) return false;
  bool is_plain = true;
  for_each_piece(layer, [&](const Piece& piece, std::uint32_t /*number*/) {
    const bool is_named = layer.kind == Layer::Kind::objects && !(piece.marks.name.empty() && piece.marks.type.empty());
    is_plain = is_plain && !is_named && piece.hitboxes.empty() && judge(piece.marks).meaning == Meaning::none;
  });
  return is_plain;
}

}  // namespace

std::vector<Evidence> unexplained_layers(const TileMap& map, std::span<const Evidence> evidence,
                                         std::span<const Selection> taken, Raster& raster) {
  constexpr double least_share = 0.01;
  if (taken.empty()) return {};
  const bool scene_is_missed = miss_the_scene(map, taken, raster);
  if (!scene_is_missed && marks_solids(evidence, raster)) return {};
  std::set<Layer::Kind> kinds;
  for (const Selection& wall : taken) {
    if (wall.only.empty() && !wall.shapes) kinds.insert(wall.layer->kind);
  }
  if (scene_is_missed) kinds.insert(Layer::Kind::tiles);
  const Barriers barriers = raster.barriers_of(taken);
  const cv::Mat1b walls = barriers.touched();
  std::vector<Evidence> found;
  for (const Layer& layer : map.layers) {
    const bool is_auto_layer = map.format == LevelFormat::ldtk && layer.marks.name.empty();
    if (!kinds.contains(layer.kind) || is_auto_layer || !says_nothing(layer)) continue;
    const Selection whole{&layer};
    const cv::Mat1b cells = raster.touched_by({&whole, 1});
    const cv::Mat1b open = cells > walls;
    const int area = cv::countNonZero(open);
    if (2 * area <= cv::countNonZero(cells) || 2 * area >= cv::countNonZero(walls == 0)) continue;
    if (layer.kind != Layer::Kind::objects && is_broad(cells) &&
        lies_underfoot(map, open, (cells | walls) == 0, barriers.fences, raster))
      continue;
    found.push_back({whole, area < least_share * walls.size().area() ? Strength::doubtful : Strength::undecided});
  }
  return found;
}

std::vector<Selection> undecided_in(const TileMap& map, std::span<const Evidence> evidence,
                                    std::span<const Selection> taken, Raster& raster) {
  if (taken.empty()) return {};
  std::vector<Selection> undecided;
  for (const Evidence& one : evidence) {
    if (one.strength == Strength::undecided) undecided.push_back(one.selection);
  }
  if (!miss_the_scene(map, taken, raster) && marks_solids(evidence, raster)) return undecided;

  const Barriers barriers = raster.barriers_of(taken);
  const cv::Mat1b walls = barriers.touched() | raster.covered_by(taken);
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
