// Tiled's JSON format.

#include <charconv>

#include "level/annotation.hpp"
#include "level/json_element.hpp"
#include "level/tiled/read_document.hpp"

namespace mapsight::basefinder {
namespace {

/// A member of a property that is a class is named "property.member".
void add_json_property(Properties& found, const std::string& name, const nlohmann::json& value) {
  if (value.is_primitive()) found[name] = text_of(value);
  if (!value.is_object() || name.size() >= longest_class_property) return;
  for (const auto& member : value.items()) add_json_property(found, name + '.' + member.key(), member.value());
}

class TmjElement : public JsonElement {
 public:
  explicit TmjElement(const JsonElement& element) : JsonElement(element) {}

  [[nodiscard]] std::string kind() const { return text("type"); }
  [[nodiscard]] bool has(const char* key) const {
    return find(key) != nullptr && (flag(key) || !find(key)->is_boolean());
  }
  [[nodiscard]] std::optional<TmjElement> child(const char* key) const {
    return has(key) && find(key)->is_object() ? std::optional(TmjElement(object(key))) : std::nullopt;
  }
  [[nodiscard]] std::vector<TmjElement> all(const char* key, const char* /*item*/) const { return under(key); }
  [[nodiscard]] std::vector<TmjElement> layers() const { return under("layers"); }
  [[nodiscard]] std::vector<TmjElement> chunks() const {
    if (find("data") != nullptr) refuse("a layer of an infinite map has no chunks");
    return under("chunks");
  }

  /// Before Tiled 1.2, properties and tiles were not lists, and the tile set held its tiles' properties.
  [[nodiscard]] Properties properties() const {
    Properties found;
    const nlohmann::json* old = old_properties_ != nullptr ? old_properties_ : find("properties");
    if (old != nullptr && old->is_object()) {
      for (const auto& property : old->items()) add_json_property(found, property.key(), property.value());
      return found;
    }
    for (const JsonElement& property : list("properties")) {
      if (const nlohmann::json* value = property.find("value")) add_json_property(found, property.text("name"), *value);
    }
    return found;
  }

  [[nodiscard]] std::vector<std::pair<std::uint32_t, TmjElement>> tiles() const {
    static const nlohmann::json blank = nlohmann::json::object();
    std::map<std::uint32_t, TmjElement> found;
    for (const nlohmann::json& tile : items("tiles"))
      found.emplace(whole_number(element(tile), "id", 0), element(tile));
    if (child("tiles")) {
      for (const auto& tile : find("tiles")->items()) found.emplace(id_in(tile.key()), element(tile.value()));
    }
    if (child("tileproperties")) {
      for (const auto& tile : find("tileproperties")->items())
        found.emplace(id_in(tile.key()), element(blank)).first->second.old_properties_ = &tile.value();
    }
    return {found.begin(), found.end()};
  }

  [[nodiscard]] std::vector<cv::Point2d> points(const char* key) const {
    std::vector<cv::Point2d> found;
    for (const JsonElement& point : list(key)) found.push_back(point_in(point, "x", "y"));
    return found;
  }

  void decode(const TmjElement& chunk, std::span<std::uint32_t> cells) const {
    const nlohmann::json* data = chunk.find("data");
    if (data == nullptr || !data->is_string()) return decode_tile_list(data, cells);
    decode_tiles(data->get_ref<const std::string&>(), text("encoding"), text("compression"), cells);
  }

 private:
  [[nodiscard]] std::uint32_t id_in(const std::string& key) const {
    std::uint32_t id = 0;
    if (std::from_chars(key.data(), key.data() + key.size(), id).ec != std::errc{}) refuse("a tile's id is no number");
    return id;
  }

  [[nodiscard]] std::vector<TmjElement> under(const char* key) const {
    const std::vector<JsonElement> found = list(key);
    return {found.begin(), found.end()};
  }

  const nlohmann::json* old_properties_ = nullptr;
};

struct NextIds {
  double layer = 1;
  double object = 1;
};

/// Old maps do not say which ids are next.
void pass_used_ids(const TmjElement& parent, NextIds& next) {
  for (const TmjElement& layer : parent.layers()) {
    next.layer = std::max(next.layer, layer.number("id").value_or(0) + 1);
    for (const TmjElement& object : layer.all("objects", "object"))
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

TiledDocument read_tmj(const File& file, TiledKind kind) {
  const nlohmann::json document = parse_level_json(file);
  const TmjElement root({document, file.name});
  if (kind == TiledKind::map && !root.has("layers")) root.refuse("is no Tiled map: it has no \"layers\"");
  if (kind == TiledKind::tile_set && (!root.has("tilewidth") || root.has("layers"))) root.refuse("is no Tiled tileset");
  return document_in(root, kind, file.name);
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
