#pragma once

#include <cstdint>
#include <functional>
#include <mapsight/basefinder/level.hpp>
#include <mapsight/codec.hpp>
#include <mapsight/limits.hpp>
#include <mapsight/types/file.hpp>
#include <opencv2/core/mat.hpp>
#include <span>

/// The files of the level editors Tiled and LDtk, as layers of numbered tiles and layers of objects. The readers take
/// any bytes, and throw Error with the file's name. They open no tile set or picture.
namespace mapsight::basefinder {

inline constexpr std::size_t max_level_bytes = 128 * limits::mebibyte;
inline constexpr std::int64_t max_level_tiles = std::int64_t{1} << 28U;  ///< in all layers together
inline constexpr std::size_t max_level_layers = 4096;
inline constexpr int max_level_depth = 100;       ///< of nested groups, elements or JSON values
inline constexpr int max_coordinate = 1U << 24U;  ///< of a tile, or a size in pixels

/// A rectangle of tiles. Tile 0 is empty.
struct Chunk {
  cv::Rect area;
  /// Fills the area's tiles, row by row. It is put off until the sizes of all layers have been checked.
  std::function<void(std::span<std::uint32_t>)> decode;
  cv::Mat1i tiles;
};

struct TileLayer {
  std::string name;
  std::string path;  ///< the name after those of its groups: "Terrain/Cliffs"
  cv::Rect bounds;   ///< tiles; in LDtk, each layer has a grid of its own
  cv::Size tile_size;
  cv::Point2d offset;  ///< px by which the editor draws it shifted
  bool solid = false;  ///< its properties or its values' names say that it blocks the way
  std::vector<Chunk> chunks;
};

struct TileMap {
  bool isometric = false;
  std::vector<TileLayer> layers;
  std::vector<ObjectLayer> object_layers;
};

/// By the file's name or else its content. Empty for any other kind of file.
std::optional<LevelFormat> level_format(const File& file);

/// `level` chooses among the levels of an LDtk project. Those in separate files are read from beside `file.name`.
TileMap read_tile_map(const File& file, LevelFormat format, const std::optional<std::string>& level = {});

/// Whether a layer, a property or a value of this name is plainly for collisions: 2 for "Collision" and the like,
/// 1 for "Walls" and the like, which might be only art, and otherwise 0.
int collision_rank(std::string_view name);

/// Checks the layers' sizes against the limits, and then decodes them.
void decode_layers(TileMap& map, const std::string& file);

/// Decodes the text of a Tiled layer, "csv" or "base64", which must hold exactly `tiles.size()` tiles. The errors
/// name no file.
void decode_tiles(std::string_view text, std::string_view encoding, std::string_view compression,
                  std::span<std::uint32_t> tiles);
void require_tile_count(std::size_t found, std::size_t wanted);

TileMap read_tmx(const File& file);
TileMap read_tmj(const File& file);
TileMap read_ldtk(const File& file, const std::optional<std::string>& level);

/// An object to add to a Tiled map: a point, or a line from it.
struct Annotation {
  std::string name;
  std::string type;
  cv::Point2d position;  ///< px
  std::optional<cv::Point2d> line_end;
  Named<double> properties;
};

/// The text of a map that has been read without fault, with one more object layer.
std::string annotate_tmx(const File& file, const std::string& layer, std::span<const Annotation> objects);
std::string annotate_tmj(const File& file, const std::string& layer, std::span<const Annotation> objects);

}  // namespace mapsight::basefinder
