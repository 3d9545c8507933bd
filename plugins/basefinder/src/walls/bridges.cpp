#include "walls/bridges.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "design/ground.hpp"
#include "walls/words.hpp"

namespace mapsight::basefinder {
namespace {

/// Where the designer has cleared the water under a bridge, each bridge stays in one piece.
bool is_cut(const cv::Mat1b& bridges, const cv::Mat1b& closed) {
  return components_of(bridges > closed, {}).count != components_of(bridges, {}).count;
}

bool is_sea(const Selection& wall, Raster& raster) {
  constexpr double least_share = 0.9;
  return meaning_of(wall.layer->marks.name) == Meaning::liquid &&
         cv::countNonZero(raster.touched_by({&wall, 1})) >= least_share * raster.grid().bounds.area();
}

/// Whether walls are a liquid, or part of a floor. In a side view, a bridge may be only the art of solid ground.
bool may_be_bridged(const Selection& wall, Raster& raster) {
  const Judgement named{meaning_of(wall.layer->marks.name)};
  if (named.meaning == Meaning::liquid) return true;
  return !named.names_a_wall() && 2 * cv::countNonZero(raster.touched_by({&wall, 1})) <
                                      cv::countNonZero(raster.covered_by(std::array{Selection{wall.layer}}));
}

}  // namespace

std::vector<Selection> with_bridges(const TileMap& map, std::vector<Selection> walls, Raster& raster) {
  if (map.format == LevelFormat::ldtk) return walls;
  for (const Layer& layer : map.layers) {
    const Meaning meaning = judge(layer.marks).meaning;
    const Selection opening{.layer = &layer, .opens = true};
    if ((meaning != Meaning::bridge && meaning != Meaning::path && meaning != Meaning::floor) ||
        layer.kind != Layer::Kind::tiles || layer.parallax || std::ranges::count(walls, opening) > 0)
      continue;
    const auto may_carry_over = [&](const Selection& wall) {
      if (wall.layer >= &layer || wall.layer->kind != Layer::Kind::tiles) return false;
      if (wall.opens) return true;
      return meaning == Meaning::bridge ? may_be_bridged(wall, raster) : is_sea(wall, raster);
    };
    std::vector<Selection> below;
    std::vector<Selection> rest;
    for (const Selection& wall : walls) (may_carry_over(wall) ? below : rest).push_back(wall);
    if (below.empty()) continue;
    if (!is_cut(raster.covered_by(std::array{Selection{&layer}}), raster.barriers_of(below).closed)) continue;
    walls = std::move(below);
    walls.push_back(opening);
    walls.insert(walls.end(), rest.begin(), rest.end());
  }
  return walls;
}

}  // namespace mapsight::basefinder
