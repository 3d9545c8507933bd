#include "level/json_element.hpp"

namespace mapsight::basefinder {
namespace {

/// The parser takes any depth, but copying and writing recurse.
bool nests_too_deeply(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size() && depth <= max_level_depth; ++i) {
    const char c = text[i];
    if (c == '"') in_string = !in_string;
    if (in_string && c == '\\') ++i;
    if (!in_string && (c == '[' || c == '{')) ++depth;
    if (!in_string && (c == ']' || c == '}')) --depth;
  }
  return depth > max_level_depth;
}

}  // namespace

nlohmann::json parse_level_json(const File& file) {
  if (file.bytes.starts_with("\xFF\xFE") || file.bytes.starts_with("\xFE\xFF")) {
    throw Error({file.name}, "is text saved as UTF-16; save it as UTF-8");
  }
  if (nests_too_deeply(file.bytes)) {
    throw Error({file.name}, "its values are nested more than " + std::to_string(max_level_depth) + " deep");
  }
  try {
    return nlohmann::json::parse(file.bytes);
  } catch (const nlohmann::json::exception& fault) {
    constexpr std::size_t longest = 200;
    std::string_view cause = fault.what();
    cause.remove_prefix(cause.find(' ') + 1);  // the library's code for it
    cause = cause.substr(0, std::min(longest, cause.find("; last read")));
    throw Error({file.name}, "is not valid JSON: " + std::string(cause));
  }
}

JsonElement::JsonElement(const nlohmann::json& value, const std::string& file) : value_(&value), file_(&file) {
  if (!value.is_object()) refuse(std::string("holds a JSON ") + value.type_name() + " where an object belongs");
}

const nlohmann::json* JsonElement::find(const char* key) const {
  const auto found = value_->find(key);
  return found == value_->end() || found->is_null() ? nullptr : &*found;
}

std::string JsonElement::text(const char* key) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return "";
  if (!value->is_string()) refuse(quote(key) + " must be a string");
  return value->get_ref<const std::string&>();
}

std::optional<double> JsonElement::number(const char* key) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return std::nullopt;
  if (!value->is_number()) refuse(quote(key) + " must be a number");
  return value->get<double>();
}

bool JsonElement::flag(const char* key) const {
  const nlohmann::json* value = find(key);
  return value != nullptr && value->is_boolean() && value->get<bool>();
}

cv::Point2d JsonElement::pair(const char* key) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr || !value->is_array() || value->size() != 2 || !value->front().is_number() ||
      !value->back().is_number()) {
    refuse(quote(key) + " must be a list of two numbers");
  }
  return {within_reason(value->front().get<double>()), within_reason(value->back().get<double>())};
}

std::vector<JsonElement> JsonElement::list(const char* key) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return {};
  if (!value->is_array()) refuse(quote(key) + " must be a list");
  std::vector<JsonElement> items;
  items.reserve(value->size());
  for (const nlohmann::json& item : *value) items.emplace_back(item, *file_);
  return items;
}

JsonElement JsonElement::object(const char* key) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr) refuse(quote(key) + " is missing");
  return {*value, *file_};
}

std::span<const nlohmann::json> JsonElement::items(const char* key) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr || !value->is_array()) return {};
  return value->get_ref<const nlohmann::json::array_t&>();
}

std::string text_of(const nlohmann::json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

void decode_tile_list(const nlohmann::json* list, std::span<std::uint32_t> tiles) {
  if (list == nullptr || !list->is_array()) throw Error("it has no list of tiles");
  require_tile_count(list->size(), tiles.size());
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const nlohmann::json& tile = (*list)[i];
    if (!tile.is_number_unsigned() || tile.get<std::uint64_t>() > std::numeric_limits<std::uint32_t>::max()) {
      throw Error("item " + std::to_string(i + 1) + " is no tile's number");
    }
    tiles[i] = tile.get<std::uint64_t>();
  }
}

}  // namespace mapsight::basefinder
