// Tiled's JSON format.

#include "level/json_element.hpp"
#include "level/tiled.hpp"

namespace mapsight::basefinder {
namespace {

class TmjElement : public JsonElement {
 public:
  explicit TmjElement(const JsonElement& element) : JsonElement(element) {}

  [[nodiscard]] std::string kind() const { return text("type"); }
  [[nodiscard]] std::vector<TmjElement> layers() const { return under("layers"); }
  [[nodiscard]] std::vector<TmjElement> objects() const { return under("objects"); }
  [[nodiscard]] std::vector<TmjElement> tilesets() const { return under("tilesets"); }
  [[nodiscard]] std::vector<TmjElement> chunks() const {
    if (find("data") != nullptr) refuse("a layer of an infinite map has no chunks");
    return under("chunks");
  }
  [[nodiscard]] std::vector<TmjElement> properties() const {
    const nlohmann::json* all = find("properties");  // before Tiled 1.2 they were no list
    return all != nullptr && all->is_array() ? under("properties") : std::vector<TmjElement>();
  }

  [[nodiscard]] std::vector<cv::Point2d> outline() const {
    std::vector<cv::Point2d> points;
    for (const JsonElement& point : list(find("polygon") != nullptr ? "polygon" : "polyline")) {
      points.push_back(point_in(point, "x", "y"));
    }
    return points;
  }

  [[nodiscard]] auto decoder(const TmjElement& chunk) const {
    return [layer = *this, data = chunk.find("data")](std::span<std::uint32_t> tiles) {
      if (data == nullptr || !data->is_string()) return decode_tile_list(data, tiles);
      decode_tiles(data->get_ref<const std::string&>(), layer.text("encoding"), layer.text("compression"), tiles);
    };
  }

 private:
  [[nodiscard]] std::vector<TmjElement> under(const char* key) const {
    const std::vector<JsonElement> items = list(key);
    return {items.begin(), items.end()};
  }
};

struct NextIds {
  double layer = 1;
  double object = 1;
};

/// Old maps do not say which ids are next.
void pass_used_ids(const TmjElement& parent, NextIds& next) {
  for (const TmjElement& layer : parent.layers()) {
    next.layer = std::max(next.layer, layer.number("id").value_or(0) + 1);
    for (const TmjElement& object : layer.objects())
      next.object = std::max(next.object, object.number("id").value_or(0) + 1);
    pass_used_ids(layer, next);
  }
}

nlohmann::json tmj_object(const Annotation& annotation, int id) {
  nlohmann::json object;
  object["id"] = id;
  object["name"] = annotation.name;
  object["type"] = annotation.type;
  object["x"] = annotation.position.x;
  object["y"] = annotation.position.y;
  object["width"] = object["height"] = object["rotation"] = 0;
  object["visible"] = true;
  if (annotation.line_end) {
    const cv::Point2d arm = *annotation.line_end - annotation.position;
    object["polyline"][0]["x"] = object["polyline"][0]["y"] = 0;
    object["polyline"][1]["x"] = arm.x;
    object["polyline"][1]["y"] = arm.y;
  } else {
    object["point"] = true;
  }
  for (const auto& [name, value] : annotation.properties) {
    nlohmann::json& property = object["properties"].emplace_back();
    property["name"] = name;
    property["type"] = "float";
    property["value"] = value;
  }
  return object;
}

}  // namespace

TileMap read_tmj(const File& file) {
  const nlohmann::json document = parse_level_json(file);
  const TmjElement root({document, file.name});
  if (root.find("layers") == nullptr) root.refuse("is no Tiled map: it has no \"layers\"");
  return TiledReader<TmjElement>::read(root, file.name);
}

std::string annotate_tmj(const File& file, const std::string& layer, std::span<const Annotation> objects) {
  nlohmann::json document = parse_level_json(file);
  const TmjElement root({document, file.name});
  NextIds next{root.number("nextlayerid").value_or(1), root.number("nextobjectid").value_or(1)};
  pass_used_ids(root, next);
  const auto as_id = [](double id) { return static_cast<int>(std::clamp(id, 1.0, 1e9)); };

  nlohmann::json& group = document["layers"].emplace_back();
  group["id"] = as_id(next.layer);
  group["name"] = layer;
  group["type"] = "objectgroup";
  group["draworder"] = "topdown";
  group["opacity"] = 1;
  group["visible"] = true;
  group["x"] = group["y"] = 0;
  group["objects"] = nlohmann::json::array();
  int id = as_id(next.object);
  for (const Annotation& annotation : objects) group["objects"].push_back(tmj_object(annotation, id++));
  document["nextlayerid"] = as_id(next.layer) + 1;
  document["nextobjectid"] = id;
  return document.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace mapsight::basefinder
