#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mapsight/basefinder/level.hpp>
#include <mapsight/codec.hpp>
#include <mapsight/limits.hpp>
#include <mapsight/types/file.hpp>
#include <span>

#include "level/shape.hpp"

/// A level of Tiled or LDtk, with its tile sets, templates, groups and projection resolved. Lengths are in the pixels
/// of a map seen from above; an isometric map's cells are squares as high as its tiles. The readers take any bytes, and
/// throw Error with the file's name.
namespace mapsight::basefinder {

inline constexpr std::size_t max_level_bytes = 128 * limits::mebibyte;
inline constexpr std::int64_t max_level_tiles = std::int64_t{1} << 28U;  ///< in all layers together
inline constexpr std::size_t max_level_layers = 4096;
inline constexpr int max_level_depth = 100;       ///< of nested groups, elements or JSON values
inline constexpr int max_coordinate = 1U << 24U;  ///< of a tile, or a size in pixels

using Properties = std::map<std::string, std::string>;

/// What the designer wrote on a layer, a tile or an object, with what that inherits.
struct Marks {
  std::string name;
  std::string type;               ///< its class
  std::vector<std::string> tags;  ///< for a layer, the names and classes of its groups, innermost first
  Properties properties;
};

/// A shape from Tiled's collision editor.
struct Hitbox {
  Marks marks;
  Shape2d shape;
};

/// An object, or a kind of tile. A tile's shapes count from the top left of its cell.
struct Piece {
  Marks marks;
  Shape2d outline;
  std::vector<Hitbox> hitboxes;
  cv::Point2d place;  ///< where an object stands
};

struct PaletteEntry {
  std::uint32_t number = 0;  ///< in the file, without the flip flags
  std::shared_ptr<const Piece> tile;
};

/// A rectangle of cells, row by row. Each is 0 if empty, or else one more than an index into its layer's palette.
struct Chunk {
  cv::Rect area;
  std::vector<std::uint32_t> cells;
};

struct Layer {
  enum class Kind { tiles, values, objects };  ///< values are those of an IntGrid

  Kind kind = Kind::tiles;
  Marks marks;
  std::string path;  ///< the name after those of its groups: "Terrain/Cliffs"
  cv::Rect bounds;   ///< cells; in LDtk, each layer has a grid of its own
  cv::Size cell;
  cv::Point2d offset;  ///< of its cells; objects have theirs added already
  bool parallax = false;
  std::vector<PaletteEntry> palette;  ///< the tiles that it uses
  std::vector<Chunk> chunks;
  std::vector<Piece> objects;
};

struct TileMap {
  std::string name;  ///< of a level of LDtk
  LevelFormat format = LevelFormat::tmx;
  bool isometric = false;
  bool has_backdrop = false;  ///< a picture, which may be what the player walks on
  std::vector<Layer> layers;
  std::vector<std::string> values;  ///< the names of all its IntGrids' values, used or not
  std::vector<std::string> unread;  ///< each file that it needs and that could not be had, with the cause
};

/// Bounds what a small file can expand to, as when a large template is used many times.
class Allowance {
 public:
  /// `refusal` is the message for when it is spent.
  Allowance(std::int64_t amount, std::string file, std::string refusal);

  void spend(std::int64_t amount);

 private:
  std::int64_t left_;
  std::string file_;
  std::string refusal_;
};

/// An allowance of memory for one file's resolved levels, and what things take of it.
Allowance memory_allowance(const std::string& file);
std::int64_t bytes_of(const Marks& marks);
std::int64_t bytes_of(const Piece& piece);

/// By the file's name or else its content. Empty for any other kind of file.
std::optional<LevelFormat> level_format(const File& file);

/// Which levels of an LDtk project are wanted. By default it must have only one.
struct LevelChoice {
  std::optional<std::string> name;
  bool all = false;
};

/// The files that it names are read from beside `file.name`.
void for_each_tile_map(const File& file, LevelFormat format, const LevelChoice& choice,
                       const std::function<void(const TileMap&)>& visit);

/// Replaces the numbers in a layer's chunks by places in its palette, which `entry_for` fills.
void index_tiles(Layer& layer, const std::function<PaletteEntry(std::uint32_t)>& entry_for);

/// Throws for a size past the limit; the error names the layer.
void require_side_within_limit(cv::Size size, const std::string& layer, const std::string& file);

}  // namespace mapsight::basefinder
