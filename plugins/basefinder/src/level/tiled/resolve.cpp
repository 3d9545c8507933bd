#include "level/tiled/library.hpp"
#include "maze/moving_ai.hpp"
#include "places.hpp"

namespace mapsight::basefinder {
namespace {

/// Sets the bounds of every layer to those of the tiles that are not empty, as Tiled does when it makes a map finite.
void crop_infinite_map(TileMap& map, const std::string& file) {
  cv::Rect bounds;
  for (const Layer& layer : map.layers) {
    for (const auto& [area, cells] : layer.chunks) {
      for (int i = 0; i < area.area(); ++i) {
        if (cells[i] != 0) bounds |= cv::Rect(area.x + i % area.width, area.y + i / area.width, 1, 1);
      }
    }
  }
  if (bounds.empty()) throw Error({file}, "the map is infinite and has no tiles, so it has no extent");
  if (std::max(bounds.width, bounds.height) > max_map_side) {
    throw Error({file}, "its tiles span " + dimensions(bounds.size()) + ", past the limit of " +
                            std::to_string(max_map_side) + " a side");
  }
  for (Layer& layer : map.layers) layer.bounds = bounds;
}

}  // namespace

TileMap resolve_tiled(TiledDocument map, const std::string& file) {
  const Projection projection{map.isometric, map.tile_size};
  TiledLibrary library(std::move(map.tile_sets), file);
  Allowance memory = memory_allowance(file);
  std::map<std::tuple<const TileSet*, const TiledTile*, std::uint32_t>, std::shared_ptr<const Piece>> kinds;
  const auto entry_for = [&](std::uint32_t gid) -> PaletteEntry {
    if ((gid & ~flip_flags) == 0) return {};
    const TileUse use = library.tile(gid);
    std::shared_ptr<const Piece>& kind = kinds[{&use.set, &use.tile, use.flips}];
    if (!kind) kind = std::make_shared<const Piece>(placed_tile(use, projection));
    memory.spend(bytes_of(*kind));
    return {gid & ~flip_flags, kind};
  };

  TileMap resolved{.isometric = map.isometric, .has_backdrop = map.has_backdrop};
  for (auto& [layer, objects] : map.layers) {
    for (TiledObject& object : objects) {
      const std::optional<TileUse> use = library.complete(object);
      layer.objects.push_back(placed_object(object, use, layer.offset, projection));
      memory.spend(bytes_of(layer.objects.back()));
    }
    index_tiles(layer, entry_for);
    layer.cell = projection.cell();
    layer.offset = layer.kind == Layer::Kind::objects ? cv::Point2d() : projection.from_screen(layer.offset);
    resolved.layers.push_back(std::move(layer));
  }
  if (map.infinite) crop_infinite_map(resolved, file);
  resolved.unread = library.unread();
  return resolved;
}

}  // namespace mapsight::basefinder
