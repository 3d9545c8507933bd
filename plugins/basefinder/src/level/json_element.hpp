#pragma once

#include <nlohmann/json.hpp>

#include "level/element.hpp"

namespace mapsight::basefinder {

/// Throws Error for text that is not JSON, or is nested too deeply. The keys are sorted, unlike those of
/// mapsight::Json, whose objects take time in the square of their size to read.
nlohmann::json parse_level_json(const File& file);

/// A JSON object as an element. A key that holds null counts as missing.
class JsonElement {
 public:
  JsonElement(const nlohmann::json& value, const std::string& file);

  [[noreturn]] void refuse(const std::string& fault) const { throw Error({*file_}, fault); }

  [[nodiscard]] const nlohmann::json* find(const char* key) const;
  [[nodiscard]] std::string text(const char* key) const;
  [[nodiscard]] std::optional<double> number(const char* key) const;
  [[nodiscard]] bool flag(const char* key) const;
  /// A list of two numbers, which must be there.
  [[nodiscard]] cv::Point2d pair(const char* key) const;
  /// The objects in a list, if there is one.
  [[nodiscard]] std::vector<JsonElement> list(const char* key) const;
  [[nodiscard]] JsonElement object(const char* key) const;
  /// The values of a list; none if the key holds anything else.
  [[nodiscard]] std::span<const nlohmann::json> items(const char* key) const;
  /// Another object of the same file.
  [[nodiscard]] JsonElement element(const nlohmann::json& value) const { return {value, *file_}; }

 private:
  const nlohmann::json* value_;
  const std::string* file_;
};

/// A string without its quotes, or any other value as it is written.
std::string text_of(const nlohmann::json& value);

/// Copies a list of exactly as many tiles' numbers. `list` may be null. The errors name no file.
void decode_tile_list(const nlohmann::json* list, std::span<std::uint32_t> tiles);

}  // namespace mapsight::basefinder
