#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace mapsight::chapters {

/// A value in one of the game's tables, which must outlive it. Asking for what it is not throws an Error with its
/// place.
class Datum {
 public:
  /// `place` starts a message: "FILE: record 702".
  Datum(const nlohmann::json& value, std::string place) : value_(&value), place_(std::move(place)) {}

  [[nodiscard]] const nlohmann::json& json() const { return *value_; }
  [[nodiscard]] std::optional<Datum> find(const std::string& key) const;
  [[nodiscard]] Datum field(const std::string& key) const;
  [[nodiscard]] Datum item(std::size_t index) const;
  /// The tables come from Lua, so an empty list may be written "" or {}.
  [[nodiscard]] std::vector<Datum> items() const;
  [[nodiscard]] int integer(int min = 0, int max = 2'000'000'000) const;
  [[nodiscard]] std::string text() const;

  [[noreturn]] void refuse(const std::string& fault) const;

 private:
  const nlohmann::json* value_;
  std::string place_;
};

}  // namespace mapsight::chapters
