#include "walls/floor.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "design/ground.hpp"
#include "walls/words.hpp"

namespace mapsight::basefinder {
namespace {

/// Whether over two thirds of the objects outside the walls are on tiles. Empty if there are no such objects.
std::optional<bool> objects_stand_on(const TileMap& map, const cv::Mat1b& tiled, const cv::Mat1b& bare,
                                     const Raster& raster) {
  int on_tiles = 0;
  int on_nothing = 0;
  for (const Layer& layer : map.layers) {
    if (judge(layer.marks).meaning == Meaning::floor) continue;
    for (const Piece& object : layer.objects) {
      if (judge(object.marks).meaning == Meaning::floor) continue;
      const cv::Point2d place = raster.to_cells(object.place) - cv::Point2d(raster.grid().bounds.tl());
      if (place.x < 0 || place.y < 0 || place.x >= bare.cols || place.y >= bare.rows) continue;
      const cv::Point cell(cvFloor(place.x), cvFloor(place.y));
      on_tiles += tiled(cell) != 0 ? 1 : 0;
      on_nothing += bare(cell) != 0 ? 1 : 0;
    }
  }
  return on_tiles + on_nothing == 0 ? std::nullopt : std::optional(on_tiles > 2 * on_nothing);
}

/// Whether most of the tiles lie in rooms that they all but fill.
bool tiles_fill_rooms(const cv::Mat1b& tiled, const cv::Mat1b& bare, const cv::Mat1b& fences) {
  constexpr int least_room = 9;  // cells
  const auto [rooms, count] = components_of(tiled | bare, fences);
  std::vector<std::array<int, 2>> counts(count);  // bare, tiled
  for (int i = 0; i < rooms.size().area(); ++i) ++counts[rooms(i)][tiled(i) != 0 ? 1 : 0];
  int in_full_rooms = 0;
  for (const auto [without, with] : counts) in_full_rooms += with >= least_room && with >= 9 * without ? with : 0;
  return 2 * in_full_rooms > cv::countNonZero(tiled);
}

/// In a side view, a layer called "Ground" is mostly walls, and one called "Grass" is a thin fringe on them.
bool is_floor_layer(const Layer& layer, std::span<const Selection> walls, const cv::Mat1b& tiled, Raster& raster) {
  if (judge(layer.marks).meaning != Meaning::floor || std::ranges::count(walls, &layer, &Selection::layer) > 0)
    return false;
  const cv::Mat1b cells = raster.covered_by(std::array{Selection{&layer}});
  const cv::Mat1b open = cells & tiled;
  return 2 * cv::countNonZero(open) > cv::countNonZero(cells) && is_broad(open);
}

}  // namespace

bool has_values(std::span<const Selection> walls) {
  return std::ranges::any_of(walls, [](const Selection& wall) { return wall.layer->kind == Layer::Kind::values; });
}

bool is_broad(const cv::Mat1b& cells) {
  cv::Mat1b inner;
  cv::erode(cells, inner, cv::Mat(), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
  return cv::countNonZero(inner) > 0;
}

bool lies_underfoot(const TileMap& map, const cv::Mat1b& floor, const cv::Mat1b& rest, const cv::Mat1b& fences,
                    const Raster& raster) {
  if (const std::optional<bool> stood_on = objects_stand_on(map, floor, rest, raster)) return *stood_on;
  return cv::countNonZero(floor) >= cv::countNonZero(rest) || tiles_fill_rooms(floor, rest, fences);
}

bool draws_its_floor(const TileMap& map, std::span<const Selection> walls, const cv::Mat1b& tiled,
                     const cv::Mat1b& bare, const cv::Mat1b& fences, Raster& raster) {
  if (map.has_backdrop || objects_stand_on(map, tiled, bare, raster) == false) return false;
  if (!has_values(walls) && cv::countNonZero(tiled) >= cv::countNonZero(bare)) return true;
  return tiles_fill_rooms(tiled, bare, fences) || std::ranges::any_of(map.layers, [&](const Layer& layer) {
           return is_floor_layer(layer, walls, tiled, raster);
         });
}

}  // namespace mapsight::basefinder
