// LDtk's projects, and the files of their separate levels.

#include <mapsight/files.hpp>
#include <set>

#include "level/json_element.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

JsonElement chosen_level(const JsonElement& project, const std::optional<std::string>& wanted) {
  std::vector<std::string> names;
  std::vector<JsonElement> matches;
  const auto consider = [&](const JsonElement& level, const std::string& world) {
    const std::string name = level.text("identifier");
    names.push_back(world + name);
    if (!wanted || *wanted == name || *wanted == names.back() || *wanted == level.text("iid")) matches.push_back(level);
  };
  constexpr std::size_t longest_name = 256;
  if (project.find("layerInstances") != nullptr) consider(project, "");  // the file of one level
  for (const JsonElement& level : project.list("levels")) consider(level, "");
  for (const JsonElement& world : project.list("worlds")) {
    const std::string prefix = world.text("identifier").substr(0, longest_name) + '/';
    for (const JsonElement& level : world.list("levels")) consider(level, prefix);
  }
  if (names.empty()) project.refuse("is no LDtk project: it has no levels");
  if (wanted && matches.empty()) project.refuse("has no level " + quote(*wanted) + suggest(*wanted, names));
  if (matches.size() > 1) {
    project.refuse("has " + counted(matches.size(), "level") + (wanted ? " of that name" : "") +
                   ", so name one with --set level=NAME" + choices(names));
  }
  return matches.front();
}

/// The names of the IntGrid layers whose values are all called walls, or the like.
std::set<std::string> solid_layers(const JsonElement& project) {
  std::set<std::string> names;
  if (project.find("defs") == nullptr) return names;
  for (const JsonElement& layer : project.object("defs").list("layers")) {
    const std::vector<JsonElement> values = layer.list("intGridValues");
    const auto is_wall = [](const JsonElement& value) { return collision_rank(value.text("identifier")) > 0; };
    if (!values.empty() && std::ranges::all_of(values, is_wall)) names.insert(layer.text("identifier"));
  }
  return names;
}

ObjectLayer entities_of(const JsonElement& layer, cv::Point2d offset) {
  ObjectLayer objects{layer.text("__identifier")};
  for (const JsonElement& entity : layer.list("entityInstances")) {
    const cv::Point2d pivot = entity.find("__pivot") != nullptr ? entity.pair("__pivot") : cv::Point2d();
    const cv::Point2d size = point_in(entity, "width", "height");
    MapObject object{
        .type = entity.text("__identifier"),
        .centre = offset + entity.pair("px") + cv::Point2d((0.5 - pivot.x) * size.x, (0.5 - pivot.y) * size.y)};
    for (const JsonElement& field : entity.list("fieldInstances")) {
      const std::string key = field.text("__identifier");
      if ((key == "name" || key == "Name") && field.text("__type") == "String") object.name = field.text("__value");
    }
    objects.objects.push_back(std::move(object));
  }
  return objects;
}

/// A layer of tiles lists them by their places in pixels. Their ids count from 0, so each is stored as one more.
void decode_placed_tiles(const JsonElement& layer, cv::Size size, int grid, std::span<std::uint32_t> tiles) {
  std::ranges::fill(tiles, 0);
  for (const char* key : {"autoLayerTiles", "gridTiles"}) {
    for (const JsonElement& tile : layer.list(key)) {
      const cv::Point2d cell = tile.pair("px") / grid;
      if (cell.x < 0 || cell.y < 0 || cell.x >= size.width || cell.y >= size.height) continue;
      tiles[cvFloor(cell.y) * size.width + cvFloor(cell.x)] = whole_number(tile, "t", 0) + 1;
    }
  }
}

TileMap read_ldtk_level(const JsonElement& level, const std::set<std::string>& solid, const std::string& file) {
  TileMap map;
  const std::vector<JsonElement> layers = level.list("layerInstances");
  if (layers.size() > max_level_layers) level.refuse("there are more than " + counted(max_level_layers, "layer"));
  for (const JsonElement& layer : layers) {
    const std::string name = layer.text("__identifier");
    const std::string type = layer.text("__type");
    const cv::Point2d offset = point_in(layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
    if (type == "Entities") {
      map.object_layers.push_back(entities_of(layer, offset));
      continue;
    }
    const cv::Rect bounds({}, size_in(layer, "__cWid", "__cHei"));
    const int grid = whole_number(layer, "__gridSize", 1);
    const auto decode = [=, int_grid = type == "IntGrid"](std::span<std::uint32_t> tiles) {
      if (int_grid) return decode_tile_list(layer.find("intGridCsv"), tiles);
      decode_placed_tiles(layer, bounds.size(), grid, tiles);
    };
    map.layers.push_back({name, name, bounds, {grid, grid}, offset, solid.contains(name), {{bounds, decode}}});
  }
  decode_layers(map, file);
  return map;
}

/// A project may come from a stranger, so it can name only level files in or below its own folder.
File separate_level(const JsonElement& level, const std::string& project) {
  const std::string text = level.text("externalRelPath");
  if (text.empty()) level.refuse("the level " + quote(level.text("identifier")) + " has no layers");
  const std::filesystem::path relative = std::filesystem::path(text).lexically_normal();
  if (relative.has_root_path() || *relative.begin() == ".." || relative.extension() != ".ldtkl" ||
      text.find('\0') != std::string::npos) {
    level.refuse("the level's file " + quote(text) + " must be a .ldtkl in or below the project's folder");
  }
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(project, ignored)) {
    level.refuse("keeps its levels in separate files, so give the project by its path, or give " + quote(text));
  }
  const std::filesystem::path path = std::filesystem::path(project).parent_path() / relative;
  if (!std::filesystem::is_regular_file(path, ignored))
    level.refuse("the level's file " + path.string() + " is missing");
  return {path.string(), read_file(path, max_level_bytes)};
}

}  // namespace

TileMap read_ldtk(const File& file, const std::optional<std::string>& level) {
  const nlohmann::json document = parse_level_json(file);
  const JsonElement project(document, file.name);
  const JsonElement chosen = chosen_level(project, level);
  if (chosen.find("layerInstances") != nullptr) return read_ldtk_level(chosen, solid_layers(project), file.name);

  const File separate = separate_level(chosen, file.name);
  const nlohmann::json level_document = parse_level_json(separate);
  return read_ldtk_level({level_document, separate.name}, solid_layers(project), separate.name);
}

}  // namespace mapsight::basefinder
