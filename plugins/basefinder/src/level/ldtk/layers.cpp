// The layers of one level of LDtk.

#include "level/ldtk/project.hpp"

namespace mapsight::basefinder {
namespace {

template <class Map, class Key>
const typename Map::mapped_type& entry_or_blank(const Map& map, const Key& key) {
  static const typename Map::mapped_type blank;
  const auto found = map.find(key);
  return found == map.end() ? blank : found->second;
}

Piece entity_in(const JsonElement& entity, cv::Point2d offset) {
  const cv::Point2d pivot = entity.find("__pivot") != nullptr ? entity.pair("__pivot") : cv::Point2d();
  const cv::Point2d size = point_in(entity, "width", "height");
  const cv::Point2d position = offset + entity.pair("px");
  const cv::Point2d corner = position - cv::Point2d(pivot.x * size.x, pivot.y * size.y);
  Piece piece{.marks{.type = entity.text("__identifier")}, .outline = rectangle_shape({corner, cv::Size2d(size)})};
  // Of the cells that share its centre, LDtk names the one towards its pivot.
  constexpr double nudge = 1e-5;  // px
  piece.place = corner + size / 2 - cv::Point2d(pivot.x == 0 ? nudge : 0, pivot.y == 0 ? nudge : 0);
  if (pivot.y == 1) piece.place.y = position.y - 0.5;  // it stands on its feet

  for (const nlohmann::json& tag : entity.items("__tags")) piece.marks.tags.push_back(text_of(tag));
  for (const JsonElement& field : entity.list("fieldInstances")) {
    const std::string key = field.text("__identifier");
    const nlohmann::json* value = field.find("__value");
    if (value == nullptr || value->is_structured()) continue;
    if ((key == "name" || key == "Name") && value->is_string()) piece.marks.name = text_of(*value);
    piece.marks.properties[key] = text_of(*value);
  }
  return piece;
}

/// A chunk of one cell for each tile, since they may be stacked. Ids count from 0, so each is stored as one more.
std::vector<Chunk> listed_tiles(const JsonElement& element, const Layer& layer) {
  std::vector<Chunk> chunks;
  for (const char* key : {"autoLayerTiles", "gridTiles"}) {
    for (const JsonElement& tile : element.list(key)) {
      // A rule may draw its tile a few pixels off, or stamp several. `d` is the rule, and the cell that it matched.
      cv::Point2d cell = tile.pair("px") / layer.cell.width;
      if (std::string_view(key) == "autoLayerTiles" && tile.items("d").size() == 2) {
        const int index = cvFloor(tile.pair("d").y);
        const cv::Point2d matched = cv::Point(index % layer.bounds.width, index / layer.bounds.width);
        if (std::abs(cell.x - matched.x) < 1 && std::abs(cell.y - matched.y) < 1) cell = matched;
      }
      const cv::Point nearest(cvRound(cell.x), cvRound(cell.y));
      if (layer.bounds.contains(nearest))
        chunks.push_back({{nearest, cv::Size(1, 1)}, {static_cast<std::uint32_t>(whole_number(tile, "t", 0) + 1)}});
    }
  }
  return chunks;
}

void index_with(Layer& layer, const std::map<std::uint32_t, Marks>& marks, Allowance& memory) {
  index_tiles(layer, [&](std::uint32_t number) {
    const Piece tile{entry_or_blank(marks, number), rectangle_shape(cv::Rect({}, layer.cell))};
    memory.spend(bytes_of(tile));
    return PaletteEntry{number, std::make_shared<const Piece>(tile)};
  });
}

}  // namespace

TileMap read_ldtk_level(const JsonElement& level, const LdtkDefinitions& definitions, const std::string& file) {
  TileMap map{.format = LevelFormat::ldtk, .has_backdrop = !level.text("bgRelPath").empty()};
  Allowance memory = memory_allowance(file);
  const std::vector<JsonElement> elements = level.list("layerInstances");
  if (elements.size() > max_level_layers) level.refuse("there are more than " + counted(max_level_layers, "layer"));
  for (const JsonElement& element : elements) {
    const std::string type = element.text("__type");
    const cv::Point2d offset = point_in(element, "__pxTotalOffsetX", "__pxTotalOffsetY");
    Layer layer{.marks{element.text("__identifier")}, .path = element.text("__identifier"), .offset = offset};
    if (type != "Entities" || element.number("__cWid")) {
      layer.bounds = {{}, size_in(element, "__cWid", "__cHei")};
      layer.cell = size_in(element, "__gridSize", "__gridSize");
      require_side_within_limit(layer.bounds.size(), layer.path, file);
    }
    if (type == "Entities") {
      layer.kind = Layer::Kind::objects;
      for (const JsonElement& entity : element.list("entityInstances"))
        layer.objects.push_back(entity_in(entity, offset));
      map.layers.push_back(std::move(layer));
      continue;
    }
    if (type == "IntGrid") {  // its rules may draw tiles as well
      Layer& values = map.layers.emplace_back(layer);
      values.kind = Layer::Kind::values;
      values.chunks.push_back(decoded_chunk(layer.bounds, layer.path, file, [&](std::span<std::uint32_t> cells) {
        decode_tile_list(element.find("intGridCsv"), cells);
      }));
      index_with(values, entry_or_blank(definitions.values, layer.path), memory);
      for (const auto& [number, marks] : entry_or_blank(definitions.values, layer.path)) {
        memory.spend(static_cast<std::int64_t>(sizeof(std::string) + marks.name.size()));
        if (!marks.name.empty()) map.values.push_back(marks.name);
      }
      layer.marks = {};
      layer.path += "/tiles";
    }
    layer.chunks = listed_tiles(element, layer);
    index_with(layer, entry_or_blank(definitions.tiles, element.number("__tilesetDefUid").value_or(-1)), memory);
    if (type != "IntGrid" || !layer.chunks.empty()) map.layers.push_back(std::move(layer));
  }
  return map;
}

}  // namespace mapsight::basefinder
