// From the layers of a tile map to its open cells, terrains and objects.

#include <opencv2/core.hpp>

#include "level/level.hpp"
#include "walls/bridges.hpp"
#include "walls/characters.hpp"
#include "walls/choice.hpp"
#include "walls/doubts.hpp"
#include "walls/floor.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

using Selections = std::vector<Selection>;

Selections selections_of(const Terrain& terrain, const TileMap& map, const Location& where) {
  std::set<std::string> numbers;
  for (const int tile : terrain.tiles) numbers.insert(std::to_string(tile));
  Selections found;
  for (const Layer* layer : layers_named(map, terrain.layer.value_or(""), where)) found.push_back({layer, numbers});
  return found;
}

/// Which terrain each cell is, counted from 1.
cv::Mat1b terrain_picture(std::span<const Selections> grounds, Raster& raster, std::vector<std::string>& warnings) {
  cv::Mat1b terrain(raster.grid().bounds.size(), 0);
  for (std::size_t kind = 0; kind < grounds.size(); ++kind) {
    Selections layers = grounds[kind];
    const bool of_objects = layers.front().layer->kind == Layer::Kind::objects;
    cv::Mat1b cells = of_objects ? raster.barriers_of(layers).closed : raster.covered_by(layers);
    if (layers.front().only.contains("0")) {
      for (Selection& layer : layers) layer.only.clear();
      cells.setTo(255, raster.covered_by(layers) == 0);
    }
    if (cv::countNonZero(cells) == 0) warnings.push_back("no cell is of terrain " + std::to_string(kind + 1));
    terrain.setTo(static_cast<int>(kind + 1), cells);
  }
  return terrain;
}

/// Walls stay closed, except to a terrain that lists their tiles, or that is the whole of their layer as they are.
Selections without_terrains(const Selections& walls, std::span<const Selections> grounds) {
  Selections left;
  for (Selection wall : walls) {
    bool is_terrain = false;
    for (const Selections& ground : grounds) {
      const auto own = std::ranges::find(ground, wall.layer, &Selection::layer);
      if (own == ground.end() || wall.opens) continue;
      wall.except.insert(own->only.begin(), own->only.end());
      is_terrain = is_terrain || (own->only.empty() && wall.only.empty() && !wall.shapes);
    }
    if (!is_terrain) left.push_back(std::move(wall));
  }
  return left;
}

/// To give something a cost is to say that it can be walked on.
Selections outside_terrains(Selections doubts, const cv::Mat1b& terrain, Raster& raster) {
  std::erase_if(doubts, [&](const Selection& some) {
    return cv::countNonZero(raster.touched_by({&some, 1}) > (terrain != 0)) == 0;
  });
  return doubts;
}

void close_empty_cells(Level& level, const TileMap& map, const Selections& walls, const cv::Mat1b& terrain,
                       EmptyCells setting, Raster& raster) {
  if (setting == EmptyCells::open) return;
  Selections scenery;
  for (const Layer& layer : map.layers) {
    if (!layer.parallax && layer.kind != Layer::Kind::objects) scenery.push_back({&layer});
  }
  const cv::Mat1b tiled = level.open & (raster.covered_by(scenery) | (terrain != 0));
  const cv::Mat1b bare = level.open > tiled;
  const int count = cv::countNonZero(bare);
  if (count == 0 || (setting == EmptyCells::automatic && cv::countNonZero(tiled) == 0)) return;
  if (setting == EmptyCells::closed || draws_its_floor(map, walls, tiled, bare, level.metric.fences, raster)) {
    level.open = tiled;
    level.no_ground = bare;
    level.walls.taken.emplace_back("the cells with no ground");
  } else if (!has_values(walls)) {
    level.walls.passed_over.push_back({"the cells with no tile, as floor or air", "empty_cells=closed", count});
  }
}

std::vector<ObjectLayer> objects_of(const TileMap& map, const Raster& raster) {
  std::vector<ObjectLayer> layers;
  for (const Layer& layer : map.layers) {
    if (layer.kind != Layer::Kind::objects) continue;
    layers.push_back({layer.marks.name});
    for (const Piece& object : layer.objects) {
      const Shape2d outline = transformed(object.outline, [&](cv::Point2d pixel) { return raster.to_cells(pixel); });
      layers.back().objects.push_back(
          {object.marks.name, object.marks.type, object.marks.tags, raster.to_cells(object.place),
           outline.kind == Shape2d::Kind::area ? outline.points : std::vector<cv::Point2d>()});
    }
  }
  return layers;
}

void report_walls(Level& level, const TileMap& map, const Selections& walls) {
  for (const Selection& wall : walls) level.walls.taken.push_back(describe_selection(wall));
  if (!walls.empty() && cv::countNonZero(level.open) == level.open.size().area() && level.metric.fences.empty()) {
    level.warnings.push_back("no cell is closed by the walls: " + listed(level.walls.taken));
  }
  for (const std::string& file : map.unread) level.walls.passed_over.push_back({file});
  if (map.unread.empty()) return;
  level.warnings.push_back("walls and objects may be wrong without " + map.unread.front() +
                           (map.unread.size() > 1 ? ", and " + std::to_string(map.unread.size() - 1) + " more" : ""));
}

}  // namespace

Level level_of(const TileMap& map, const LevelOptions& options, const std::string& file) {
  const Location where{map.name.empty() ? file : file + ": " + map.name};
  const std::vector<cv::Point2d> characters = places_of_characters(map);
  std::vector<Evidence> evidence = evidence_in(map, characters);
  Selections walls;
  for (const WallItem& item : options.walls.value_or(std::vector<WallItem>()))
    std::ranges::move(selections_of(item, map, where), std::back_inserter(walls));
  if (!options.walls) walls = likely_walls(evidence);
  std::vector<Selections> grounds;
  grounds.reserve(options.terrains.size());
  for (const Terrain& terrain : options.terrains) grounds.push_back(selections_of(terrain, map, where));

  const Layer& grid = grid_for(map, walls.empty() && !grounds.empty() ? grounds.front() : walls, where);
  Raster raster(grid, file);
  const std::set<const Piece*> enclosures = enclosures_among(walls, grid, characters);
  raster.hollow_out(enclosures);
  if (!options.walls) {
    walls = weigh(evidence, raster);
    if (walls.empty() && grounds.empty()) refuse_with_candidates(map, evidence, where);
  }

  Level level{.in_tiles = true,
              .origin = grid.bounds.tl(),
              .name = map.name,
              .format = map.format,
              .isometric = map.isometric,
              .tile_size = grid.cell,
              .offset = grid.offset,
              .object_layers = objects_of(map, raster)};
  const cv::Mat1b terrain = terrain_picture(grounds, raster, level.warnings);
  if (!options.walls) {
    std::ranges::move(unexplained_layers(map, evidence, walls, raster), std::back_inserter(evidence));
    require_decided(map, outside_terrains(undecided_in(map, evidence, walls, raster), terrain, raster), walls, raster,
                    where);
    walls = with_bridges(map, std::move(walls), raster);
  }
  for (const WallItem& item : options.walls.value_or(std::vector<WallItem>()))
    std::ranges::move(unknown_labels(item, map), std::back_inserter(level.warnings));
  set_costs(level, terrain, options.terrains);
  const bool by_terrains = walls.empty() && !grounds.empty();
  const Selections closing = without_terrains(walls, grounds);
  Barriers barriers = raster.barriers_of(closing);
  if (by_terrains) barriers.closed = terrain == 0;
  level.open = barriers.closed == 0;
  if (cv::countNonZero(barriers.fences) > 0) level.metric.fences = barriers.fences;
  // A layer that fills the map tells its walls from its floor by their tiles.
  if (!options.walls && !by_terrains && cv::countNonZero(level.open) == 0) refuse_with_candidates(map, evidence, where);
  if (by_terrains) {
    level.walls.taken.emplace_back("all but the terrains");
    level.tiles_layer = grid.path;
    level.tiles = raster.numbers_of(grid);
  }
  level.walls.passed_over = passed_over(map, evidence, walls, barriers, raster);
  report_walls(level, map, closing);
  if (!enclosures.empty())
    level.walls.taken.push_back("only the edge of " + counted(enclosures.size(), "shape") + " round the level");
  close_empty_cells(level, map, walls, terrain, options.empty_cells, raster);
  return level;
}

}  // namespace mapsight::basefinder
