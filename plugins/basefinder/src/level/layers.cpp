// From the layers of a tile map to its walls and terrains.

#include <opencv2/core.hpp>
#include <set>

#include "level/level.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

using Layers = std::vector<const TileLayer*>;

std::vector<std::string> paths_of(const TileMap& map) {
  std::vector<std::string> paths(map.layers.size());
  std::ranges::transform(map.layers, paths.begin(), &TileLayer::path);
  return paths;
}

template <class Test>
Layers layers_where(const TileMap& map, Test test) {
  Layers found;
  for (const TileLayer& layer : map.layers) {
    if (test(layer)) found.push_back(&layer);
  }
  return found;
}

/// The layer with this path or name, or the layers of the group with this path.
Layers layers_named(const TileMap& map, const std::string& name, const std::string& file) {
  Layers found = layers_where(map, [&](const TileLayer& layer) { return layer.path == name; });
  if (found.empty()) found = layers_where(map, [&](const TileLayer& layer) { return layer.name == name; });
  if (found.size() > 1) {
    throw Error({file}, "has " + counted(found.size(), "layer") + " called " + quote(name) +
                            ", so add its group or rename it" + choices(paths_of(map)));
  }
  if (found.empty())
    found = layers_where(map, [&](const TileLayer& layer) { return layer.path.starts_with(name + '/'); });
  if (!found.empty()) return found;
  if (std::ranges::count(map.object_layers, name, &ObjectLayer::name) > 0) {
    throw Error({file}, "the layer " + quote(name) + " holds objects, but only tiles can be walls or terrains" +
                            choices(paths_of(map)));
  }
  throw Error({file}, "has no layer " + quote(name) + suggest(name, paths_of(map)));
}

/// The layers that are most plainly for collisions, if any is.
Layers collision_layers(const TileMap& map) {
  const auto rank = [](const TileLayer& layer) { return std::max(collision_rank(layer.name), layer.solid ? 1 : 0); };
  int highest = 1;
  for (const TileLayer& layer : map.layers) highest = std::max(highest, rank(layer));
  return layers_where(map, [&](const TileLayer& layer) { return rank(layer) == highest; });
}

Layers wall_layers(const TileMap& map, const LevelOptions& options, const std::string& file) {
  if (options.walls) return layers_named(map, *options.walls, file);
  Layers found = collision_layers(map);
  if (found.size() == 1 || (found.empty() && !options.terrains.empty())) return found;
  const std::string one = found.empty() ? "no layer is plainly" : "more than one layer seems to be";
  throw Error({file},
              one + " for collisions, so name the walls' layer with --set walls=NAME" +
                  (found.empty() ? ", or the ground with --set 'terrains=[{layer: NAME, tiles: [1, 2]}]'" : "") +
                  choices(paths_of(map)));
}

/// Puts layers on the grid of the first that it is given.
class Rasteriser {
 public:
  Rasteriser(const TileLayer& first, const std::string& file) : first_(first), file_(file) {}

  /// Calls `visit(cell, tile)` for the tiles that are not empty.
  template <class Visit>
  void for_each_tile(const TileLayer& layer, Visit visit) const {
    if (layer.bounds != first_.bounds || layer.tile_size != first_.tile_size) {
      throw Error({file_}, "the layers " + quote(first_.path) + " and " + quote(layer.path) + " have different grids");
    }
    for (const Chunk& chunk : layer.chunks) {
      const cv::Point corner = chunk.area.tl() - layer.bounds.tl();
      for (int y = 0; y < chunk.tiles.rows; ++y) {
        for (int x = 0; x < chunk.tiles.cols; ++x) {
          if (const int tile = chunk.tiles(y, x); tile != 0) visit(corner + cv::Point(x, y), tile);
        }
      }
    }
  }

  /// 255 where one of the layers has one of these tiles or, if none is listed, any tile.
  [[nodiscard]] cv::Mat1b cells_of(const Layers& layers, const std::vector<int>& tiles) const {
    const std::set<int> chosen(tiles.begin(), tiles.end());
    cv::Mat1b cells(first_.bounds.size(), 0);
    for (const TileLayer* layer : layers) {
      for_each_tile(*layer, [&](cv::Point cell, int tile) {
        if (chosen.empty() || chosen.contains(tile)) cells(cell) = 255;
      });
    }
    if (chosen.contains(0)) cells.setTo(255, cells_of(layers, {}) == 0);
    return cells;
  }

 private:
  const TileLayer& first_;
  const std::string& file_;
};

void warn_of_shifts(Level& level, const Layers& layers) {
  for (const TileLayer* layer : layers) {
    if (2 * std::abs(layer->offset.x) < layer->tile_size.width &&
        2 * std::abs(layer->offset.y) < layer->tile_size.height)
      continue;
    level.warnings.push_back("the layer " + quote(layer->path) +
                             " is drawn with an offset of half a tile or more; its cells are taken without it");
  }
}

}  // namespace

Level level_of(TileMap map, const LevelOptions& options, const std::string& file) {
  if (map.layers.empty()) throw Error({file}, "has no layer of tiles");
  const Layers walls = wall_layers(map, options, file);
  std::vector<Layers> grounds;
  grounds.reserve(options.terrains.size());
  for (const Terrain& terrain : options.terrains)
    grounds.push_back(layers_named(map, terrain.layer.value_or(""), file));

  const TileLayer& first = *(walls.empty() ? grounds.front() : walls).front();
  const Rasteriser raster(first, file);
  Level level{.in_tiles = true, .origin = first.bounds.tl(), .isometric = map.isometric, .tile_size = first.tile_size};
  warn_of_shifts(level, walls);
  cv::Mat1b closed = raster.cells_of(walls, {});
  if (!walls.empty() && cv::countNonZero(closed) == 0) {
    level.warnings.push_back("the walls' layer " + quote(first.path) + " is empty, so every cell is open");
  }

  cv::Mat1b terrain(closed.size(), 0);
  for (std::size_t kind = 0; kind < grounds.size(); ++kind) {
    const cv::Mat1b cells = raster.cells_of(grounds[kind], options.terrains[kind].tiles);
    if (cv::countNonZero(cells) == 0) level.warnings.push_back("no cell is of terrain " + std::to_string(kind + 1));
    warn_of_shifts(level, grounds[kind]);
    terrain.setTo(static_cast<int>(kind + 1), cells);
    if (grounds[kind] == walls) closed.setTo(0, cells);
  }
  level.open = walls.empty() ? terrain != 0 : closed == 0;
  set_costs(level, terrain, options.terrains);

  if (walls.empty()) {
    level.tiles_layer = first.path;
    level.tiles = cv::Mat1i(closed.size(), 0);
    raster.for_each_tile(first, [&](cv::Point cell, int tile) { level.tiles(cell) = tile; });
  }
  level.object_layers = std::move(map.object_layers);
  return level;
}

}  // namespace mapsight::basefinder
