#include "level/tile_map.hpp"

#include <mapsight/progress.hpp>
#include <utility>

#include "maze/moving_ai.hpp"
#include "places.hpp"

namespace mapsight::basefinder {
namespace {

/// In lower case, without the rest: "Collision_2" gives "collision".
std::string letters_of(std::string_view text) {
  std::string letters;
  for (const char c : text) {
    if (c >= 'a' && c <= 'z') letters += c;
    if (c >= 'A' && c <= 'Z') letters += static_cast<char>(c - 'A' + 'a');
  }
  return letters;
}

void require_within_limits(const TileMap& map, const std::string& file) {
  std::int64_t tiles = 0;
  for (const TileLayer& layer : map.layers) {
    for (const Chunk& chunk : layer.chunks) {
      if (std::max(chunk.area.width, chunk.area.height) > max_map_side) {
        throw Error({file}, "the layer " + quote(layer.path) + " is " + dimensions(chunk.area.size()) +
                                ", past the limit of " + std::to_string(max_map_side) + " tiles a side");
      }
      tiles += chunk.area.area();
    }
  }
  if (tiles <= max_level_tiles) return;
  throw Error({file}, "its layers hold " + std::to_string(tiles) + " tiles, past the limit of " +
                          std::to_string(max_level_tiles));
}

}  // namespace

std::optional<LevelFormat> level_format(const File& file) {
  const std::size_t dot = file.name.rfind('.');
  const std::string extension = dot == std::string::npos ? "" : letters_of(std::string_view(file.name).substr(dot));
  if (extension == "tmx") return LevelFormat::tmx;
  if (extension == "tmj") return LevelFormat::tmj;
  if (extension == "ldtk" || extension == "ldtkl") return LevelFormat::ldtk;

  const std::size_t first = file.bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  const char opening = first == std::string::npos ? ' ' : file.bytes[first];
  if (opening == '<') return LevelFormat::tmx;
  if (opening != '{') return std::nullopt;
  return file.bytes.find("\"layerInstances\"") != std::string::npos ? LevelFormat::ldtk : LevelFormat::tmj;
}

TileMap read_tile_map(const File& file, LevelFormat format, const std::optional<std::string>& level) {
  if (file.bytes.size() > max_level_bytes) {
    throw Error({file.name}, "is past the limit of " + std::to_string(max_level_bytes / limits::mebibyte) +
                                 " MiB for a level; save its layers compressed");
  }
  if (format == LevelFormat::ldtk) return read_ldtk(file, level);
  return format == LevelFormat::tmx ? read_tmx(file) : read_tmj(file);
}

int collision_rank(std::string_view name) {
  constexpr std::array certain{"collision", "collisions", "collide", "collides", "collider", "colliders", "collidable"};
  constexpr std::array likely{"wall", "walls", "solid", "solids", "obstacle", "obstacles", "blocked", "impassable"};
  std::string word = letters_of(name);
  for (const std::string_view suffix : {"layer", "map", "mask"}) {
    if (word.ends_with(suffix)) word.resize(word.size() - suffix.size());
  }
  if (std::ranges::count(certain, word) > 0) return 2;
  return std::ranges::count(likely, word) > 0 ? 1 : 0;
}

void decode_layers(TileMap& map, const std::string& file) {
  require_within_limits(map, file);
  Progress progress("reading the layers", map.layers.size());
  for (TileLayer& layer : map.layers) {
    for (Chunk& chunk : layer.chunks) {
      chunk.tiles.create(chunk.area.size());
      const std::span tiles(chunk.tiles.ptr<std::uint32_t>(), chunk.tiles.total());
      try {
        std::exchange(chunk.decode, nullptr)(tiles);
      } catch (const Error& fault) {
        throw Error({file}, "the layer " + quote(layer.path) + " is damaged: " + fault.what());
      }
      constexpr std::uint32_t flip_flags = 0xF000'0000;
      for (std::uint32_t& tile : tiles) tile &= ~flip_flags;
    }
    progress.advance();
  }
}

}  // namespace mapsight::basefinder
