#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mapsight {

/// A value that a game shows beside its codes, such as a score or whose turn it is.
struct Reading {
  std::string name;
  std::string value{};    ///< empty where it could not be read
  std::string caption{};  ///< what text output calls it; with none, text output leaves it out

  /// Empty unless the value is a whole number, written plainly.
  [[nodiscard]] std::optional<int> number() const;
};

/// The readings of a view or a cell. In JSON each is a field under its own name: a whole number, a text or null.
struct Readings {
  std::vector<Reading> all;

  /// Both are empty if there is no such reading, or it could not be read.
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] std::optional<int> number(std::string_view name) const;

  /// Each replaces the reading of that name, or adds one.
  void set(Reading reading);
  void set(std::string_view name, std::optional<int> number);
};

}  // namespace mapsight
