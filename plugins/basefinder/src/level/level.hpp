#pragma once

#include <mapsight/types/image.hpp>

#include "level/tile_map.hpp"
#include "places.hpp"
#include "search/grid.hpp"
#include "walls/selection.hpp"

namespace mapsight::basefinder {

/// A kind of ground that can be walked on: a colour of a picture, or a layer of a tile map.
struct Terrain {
  std::optional<Colour> colour;
  std::optional<std::string> layer;
  std::vector<int> tiles;  ///< of that layer; empty for all that are not empty
  double cost = 1;
};

void describe(Record<Terrain>& terrain);

inline constexpr std::size_t max_terrains = 64;

/// What a cell is on which no layer has a tile.
enum class EmptyCells { automatic, open, closed };

struct LevelOptions {
  std::optional<std::vector<WallItem>> walls;  ///< by default, what the map says
  std::optional<std::string> level;
  std::vector<Terrain> terrains;  ///< where they overlap, the later wins
  int tolerance = 0;              ///< of their colours
  EmptyCells empty_cells = EmptyCells::automatic;
  bool every_level = false;  ///< unless `level` names one other than "all"
};

/// Reads a picture, a Moving AI map, a Tiled map or an LDtk project. Throws Error, also for an option that does not
/// go with that kind of file.
Level read_level(const File& file, const LevelOptions& options = {});

/// The part of `read_level` that chooses a tile map's walls and terrains.
Level level_of(const TileMap& map, const LevelOptions& options, const std::string& file);

/// Sets the level's costs from a picture of which terrain each cell is, counted from 1. Other cells cost 1.
void set_costs(Level& level, const cv::Mat1b& terrain, std::span<const Terrain> terrains);

/// For a level whose walls are whatever was not chosen as ground: a sentence that names the colours or tiles that
/// border the ground round some cells, and says how to open them. It is empty for other levels.
std::string describe_bordering_walls(const Level& level, const cv::Mat1b& open, std::span<const cv::Point> cells);

}  // namespace mapsight::basefinder
