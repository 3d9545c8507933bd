#include "level/tile_map.hpp"

#include <unordered_map>
#include <utility>

#include "level/ldtk/project.hpp"
#include "level/named_files.hpp"
#include "level/tiled/document.hpp"
#include "maze/moving_ai.hpp"
#include "places.hpp"

namespace mapsight::basefinder {

Allowance::Allowance(std::int64_t amount, std::string file, std::string refusal)
    : left_(amount), file_(std::move(file)), refusal_(std::move(refusal)) {}

void Allowance::spend(std::int64_t amount) {
  if ((left_ -= amount) < 0) throw Error({file_}, refusal_);
}

Allowance memory_allowance(const std::string& file) {
  return {256 * limits::mebibyte, file,
          "its objects and kinds of tile, with all that they inherit, pass the limit of 256 MiB"};
}

std::int64_t bytes_of(const Marks& marks) {
  std::size_t bytes = marks.name.size() + marks.type.size();
  for (const std::string& tag : marks.tags) bytes += sizeof(std::string) + tag.size();
  for (const auto& [key, value] : marks.properties) bytes += 3 * sizeof(std::string) + key.size() + value.size();
  return static_cast<std::int64_t>(bytes);
}

std::int64_t bytes_of(const Piece& piece) {
  std::size_t bytes = sizeof(Piece) + bytes_of(piece.marks) + piece.outline.points.size() * sizeof(cv::Point2d);
  for (const auto& [marks, shape] : piece.hitboxes)
    bytes += sizeof(Hitbox) + bytes_of(marks) + shape.points.size() * sizeof(cv::Point2d);
  return static_cast<std::int64_t>(bytes);
}

std::optional<LevelFormat> level_format(const File& file) {
  const std::string extension = extension_of(file.name);
  if (extension == ".tmx") return LevelFormat::tmx;
  if (extension == ".tmj") return LevelFormat::tmj;
  if (extension == ".ldtk" || extension == ".ldtkl") return LevelFormat::ldtk;

  const std::size_t first = file.bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  const char opening = first == std::string::npos ? ' ' : file.bytes[first];
  if (opening == '<') return LevelFormat::tmx;
  if (opening != '{') return std::nullopt;
  return file.bytes.find("\"layerInstances\"") != std::string::npos ? LevelFormat::ldtk : LevelFormat::tmj;
}

void for_each_tile_map(const File& file, LevelFormat format, const LevelChoice& choice,
                       const std::function<void(const TileMap&)>& visit) {
  if (file.bytes.size() > max_level_bytes) {
    throw Error({file.name}, "is past the limit of " + std::to_string(max_level_bytes / limits::mebibyte) +
                                 " MiB for a level; save its layers compressed");
  }
  if (format == LevelFormat::ldtk) return for_each_ldtk_level(file, choice, visit);
  TileMap map = resolve_tiled((format == LevelFormat::tmx ? read_tmx : read_tmj)(file, TiledKind::map), file.name);
  map.format = format;
  visit(map);
}

void index_tiles(Layer& layer, const std::function<PaletteEntry(std::uint32_t)>& entry_for) {
  std::unordered_map<std::uint32_t, std::uint32_t> places;
  std::pair<std::uint32_t, std::uint32_t> last;  // tiles come in runs
  for (Chunk& chunk : layer.chunks) {
    for (std::uint32_t& cell : chunk.cells) {
      if (cell == 0) continue;
      if (cell != last.first) {
        const auto [place, is_new] = places.try_emplace(cell, 0);
        if (PaletteEntry entry = is_new ? entry_for(cell) : PaletteEntry(); entry.tile) {
          layer.palette.push_back(std::move(entry));
          place->second = layer.palette.size();
        }
        last = *place;
      }
      cell = last.second;
    }
  }
}

void require_side_within_limit(cv::Size size, const std::string& layer, const std::string& file) {
  if (std::max(size.width, size.height) <= max_map_side) return;
  throw Error({file}, "the layer " + quote(layer) + " is " + dimensions(size) + ", past the limit of " +
                          std::to_string(max_map_side) + " tiles a side");
}

}  // namespace mapsight::basefinder
