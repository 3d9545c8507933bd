// Tiled's XML format.

#include <charconv>
#include <pugixml.hpp>
#include <sstream>

#include "level/annotation.hpp"
#include "level/tiled/read_document.hpp"
#include "maze/text_lines.hpp"

namespace mapsight::basefinder {
namespace {

Location place_in(const File& file, std::ptrdiff_t offset) {
  if (offset < 0) return {file.name};
  return {file.name, 1 + static_cast<int>(std::ranges::count(std::string_view(file.bytes).substr(0, offset), '\n'))};
}

template <class Number>
std::optional<Number> whole_text_as(std::string_view text) {
  Number number{};
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

/// The oldest encoding, with an element for each tile.
void decode_tile_elements(pugi::xml_node parent, std::span<std::uint32_t> tiles) {
  std::size_t count = 0;
  for (const pugi::xml_node element : parent.children("tile")) {
    const std::string_view text = element.attribute("gid").as_string("0");
    const std::optional<std::uint32_t> tile = whole_text_as<std::uint32_t>(text);
    if (!tile) throw Error(quote(text) + " is no tile's number");
    if (count < tiles.size()) tiles[count] = *tile;
    ++count;
  }
  require_tile_count(count, tiles.size());
}

/// A member of a property that is a class is named "property.member".
void add_xml_properties(Properties& found, pugi::xml_node owner, const std::string& prefix) {
  for (const pugi::xml_node property : owner.child("properties").children("property")) {
    const std::string name = prefix + property.attribute("name").value();
    const std::string_view type = property.attribute("type").value();
    if (type != "class" && type != "list") found[name] = property.attribute("value").as_string(property.child_value());
    if (name.size() < longest_class_property) add_xml_properties(found, property, name + '.');
  }
}

class TmxElement {
 public:
  TmxElement(pugi::xml_node node, const File& file) : node_(node), file_(&file) {}

  [[noreturn]] void refuse(const std::string& fault) const {
    throw Error(place_in(*file_, node_.offset_debug()), fault);
  }

  [[nodiscard]] std::string text(const char* key) const { return node_.attribute(key).value(); }
  [[nodiscard]] bool flag(const char* key) const { return text(key) == "1" || text(key) == "true"; }
  [[nodiscard]] std::optional<double> number(const char* key) const {
    return node_.attribute(key).empty() ? std::nullopt : std::optional(number_in(text(key), key));
  }

  [[nodiscard]] std::string kind() const {
    const std::string name = node_.name();
    return name == "layer" ? "tilelayer" : name;
  }

  [[nodiscard]] bool has(const char* key) const { return !node_.child(key).empty(); }
  [[nodiscard]] std::optional<TmxElement> child(const char* key) const {
    return has(key) ? std::optional(TmxElement(node_.child(key), *file_)) : std::nullopt;
  }
  [[nodiscard]] std::vector<TmxElement> all(const char* /*list*/, const char* item) const {
    return under(node_, {item});
  }
  [[nodiscard]] std::vector<TmxElement> layers() const {
    return under(node_, {"layer", "objectgroup", "group", "imagelayer"});
  }

  [[nodiscard]] Properties properties() const {
    Properties found;
    add_xml_properties(found, node_, "");
    return found;
  }

  [[nodiscard]] std::vector<std::pair<std::uint32_t, TmxElement>> tiles() const {
    std::vector<std::pair<std::uint32_t, TmxElement>> found;
    for (const TmxElement& tile : under(node_, {"tile"})) found.emplace_back(whole_number(tile, "id", 0), tile);
    return found;
  }

  [[nodiscard]] std::vector<TmxElement> chunks() const {
    std::vector<TmxElement> found = under(node_.child("data"), {"chunk"});
    if (found.empty() && !node_.child("data").first_child().empty()) refuse("a layer of an infinite map has no chunks");
    return found;
  }

  [[nodiscard]] std::vector<cv::Point2d> points(const char* key) const {
    std::string_view rest = node_.child(key).attribute("points").value();
    std::vector<cv::Point2d> points;
    while (!rest.empty()) {
      const std::string_view pair = take_first_word(rest);
      const std::size_t comma = pair.find(',');
      if (pair.empty()) continue;
      points.emplace_back(within_reason(number_in(pair.substr(0, comma), "points")),
                          within_reason(number_in(pair.substr(comma + 1), "points")));
    }
    return points;
  }

  void decode(const TmxElement& chunk, std::span<std::uint32_t> cells) const {
    const pugi::xml_node data = node_.child("data");
    const pugi::xml_node holder = chunk.node_ == node_ ? data : chunk.node_;
    const std::string_view encoding = data.attribute("encoding").value();
    if (encoding.empty()) return decode_tile_elements(holder, cells);
    decode_tiles(holder.child_value(), encoding, data.attribute("compression").value(), cells);
  }

 private:
  [[nodiscard]] double number_in(std::string_view text, const char* key) const {
    const std::optional<double> number = whole_text_as<double>(text);
    if (!number) refuse(quote(key) + " holds " + quote(text) + ", which is no number");
    return *number;
  }

  [[nodiscard]] std::vector<TmxElement> under(pugi::xml_node parent,
                                              std::initializer_list<std::string_view> names) const {
    std::vector<TmxElement> found;
    for (const pugi::xml_node child : parent.children()) {
      if (std::ranges::count(names, std::string_view(child.name())) > 0) found.emplace_back(child, *file_);
    }
    return found;
  }

  pugi::xml_node node_;
  const File* file_;
};

/// Returns the text's encoding.
pugi::xml_encoding load_tmx(pugi::xml_document& document, const File& file, TiledKind kind, unsigned options) {
  const pugi::xml_parse_result parsed = document.load_buffer(file.bytes.data(), file.bytes.size(), options);
  if (parsed.status != pugi::status_ok) {
    throw Error(place_in(file, parsed.offset), std::string("is not well-formed XML: ") + parsed.description());
  }
  // pugixml expands no entities, so a file that relies on them would be misread.
  for (const pugi::xml_node node : document.children()) {
    if (node.type() == pugi::node_doctype &&
        std::string_view(node.value()).find("<!ENTITY") != std::string_view::npos) {
      TmxElement(node, file).refuse("declares XML entities, which a Tiled map never does");
    }
  }
  const std::string wanted = std::array{"map", "tileset", "template"}.at(static_cast<std::size_t>(kind));
  if (const pugi::xml_node root = document.document_element(); root.name() != wanted) {
    const std::string found = kind == TiledKind::map ? quote(root.name()) + ", " : "";  // of a file that the user gave
    TmxElement(root, file).refuse("is no Tiled " + wanted + ": its root element is " + found + "not " + quote(wanted));
  }
  return parsed.encoding;
}

/// Reserves `count` ids for elements of these names, and returns the first. Old maps do not say which is next.
std::int64_t take_xml_ids(pugi::xml_node map, const char* counter, std::initializer_list<std::string_view> names,
                          std::size_t count) {
  std::int64_t next = std::max(1, map.attribute(counter).as_int());
  map.find_node([&](pugi::xml_node node) {
    if (std::ranges::count(names, std::string_view(node.name())) > 0) {
      next = std::max(next, std::int64_t{node.attribute("id").as_int()} + 1);
    }
    return false;
  });
  (map.attribute(counter).empty() ? map.append_attribute(counter) : map.attribute(counter)) =
      std::to_string(next + static_cast<std::int64_t>(count)).c_str();
  return next;
}

/// Adds an element on a line of its own.
pugi::xml_node append_element(pugi::xml_node parent, const char* name, const Named<std::string>& attributes) {
  if (parent.first_child().empty()) parent.append_child(pugi::node_pcdata).set_value("\n");
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) element.append_attribute(key.c_str()) = value.c_str();
  parent.append_child(pugi::node_pcdata).set_value("\n");
  return element;
}

}  // namespace

TiledDocument read_tmx(const File& file, TiledKind kind) {
  pugi::xml_document document;
  load_tmx(document, file, kind, pugi::parse_default | pugi::parse_doctype);
  return document_in(TmxElement(document.document_element(), file), kind, file.name);
}

std::string annotate_tmx(const File& file, const std::string& layer, std::span<const Annotation> objects) {
  pugi::xml_document document;
  const pugi::xml_encoding encoding =
      load_tmx(document, file, TiledKind::map, pugi::parse_full | pugi::parse_ws_pcdata);
  const pugi::xml_node map = document.document_element();
  const std::int64_t layer_id = take_xml_ids(map, "nextlayerid", {"layer", "objectgroup", "imagelayer", "group"}, 1);
  std::int64_t id = take_xml_ids(map, "nextobjectid", {"object"}, objects.size());

  const auto decimal = [](double number) { return Node::of_number(number).text; };
  const pugi::xml_node group = append_element(map, "objectgroup", {{"id", std::to_string(layer_id)}, {"name", layer}});
  for (const auto& [name, type, position, line_end, properties] : objects) {
    const pugi::xml_node object = append_element(group, "object",
                                                 {{"id", std::to_string(id++)},
                                                  {"name", name},
                                                  {"type", type},
                                                  {"x", decimal(position.x)},
                                                  {"y", decimal(position.y)}});
    const pugi::xml_node list = properties.empty() ? pugi::xml_node() : append_element(object, "properties", {});
    for (const auto& [key, value] : properties) {
      append_element(list, "property", {{"name", key}, {"type", "float"}, {"value", decimal(value)}});
    }
    if (line_end) {
      const cv::Point2d arm = *line_end - position;
      append_element(object, "polyline", {{"points", "0,0 " + decimal(arm.x) + ',' + decimal(arm.y)}});
    } else {
      append_element(object, "point", {});
    }
  }
  // The parser keeps the white space inside the root element, but not round it.
  for (pugi::xml_node node = document.first_child(); !node.empty(); node = node.next_sibling()) {
    node = document.insert_child_after(pugi::node_pcdata, node);
    node.set_value("\n");
  }
  const bool wide = encoding != pugi::encoding_utf8 && encoding != pugi::encoding_latin1;
  std::ostringstream text;
  document.save(text, "", pugi::format_raw | pugi::format_no_declaration | (wide ? pugi::format_write_bom : 0),
                encoding);
  return std::move(text).str();
}

}  // namespace mapsight::basefinder
