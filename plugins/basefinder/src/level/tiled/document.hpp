#pragma once

#include "level/tile_map.hpp"

/// Tiled's files as they are written, whether in XML or in JSON.
namespace mapsight::basefinder {

inline constexpr std::uint32_t flip_flags = 0xF000'0000;
inline constexpr std::size_t longest_class_property = 100;  ///< the members of one with a longer name are not read

/// What is empty comes from its template, or has Tiled's default.
struct TiledObject {
  enum class Form { ellipse, point, polygon, polyline, text };

  Marks marks;
  std::string template_file;
  cv::Point2d position;
  std::optional<double> width;
  std::optional<double> height;
  std::optional<double> rotation;
  std::optional<std::uint32_t> gid;
  std::optional<Form> form;  ///< a rectangle has none
  std::vector<cv::Point2d> points;
};

struct TiledTile {
  Marks marks;
  cv::Point2d size;  ///< 0 unless it has a picture of its own
  std::vector<TiledObject> hitboxes;
};

struct TileSet {
  std::uint32_t first_gid = 1;
  std::string source;  ///< its own file, which has all of the rest
  Properties properties;
  cv::Point2d tile_size;
  cv::Point2d offset;
  std::string alignment;
  bool fits_grid = false;  ///< tiles are drawn at the size of the map's cells
  bool keeps_aspect = false;
  std::optional<cv::Size> isometric_grid;  ///< on which its hitboxes are drawn
  std::map<std::uint32_t, TiledTile> tiles;
};

struct TiledLayer {
  Layer layer;  ///< with its offset on the screen, and gids in its chunks
  std::vector<TiledObject> objects;
};

enum class TiledKind { map, tile_set, object_template };

struct TiledDocument {
  bool isometric = false;
  bool infinite = false;
  bool has_backdrop = false;
  cv::Size tile_size;
  std::vector<TileSet> tile_sets;
  std::vector<TiledLayer> layers;
  TiledObject object;  ///< of a template
};

TiledDocument read_tmx(const File& file, TiledKind kind);
TiledDocument read_tmj(const File& file, TiledKind kind);

/// Reads the tile sets and templates that the map in `file` uses, and places its tiles and objects as Tiled draws them.
TileMap resolve_tiled(TiledDocument map, const std::string& file);

/// Decodes the text of a layer, "csv" or "base64", which must hold exactly `tiles.size()` tiles. The errors name no
/// file.
void decode_tiles(std::string_view text, std::string_view encoding, std::string_view compression,
                  std::span<std::uint32_t> tiles);

}  // namespace mapsight::basefinder
