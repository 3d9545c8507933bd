#pragma once

#include <filesystem>
#include <mapsight/errors.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mapsight {

/// A YAML or JSON value that remembers where it was written. Mappings keep the order of their keys.
struct Node {
  enum class Kind { null, scalar, list, mapping };
  struct Entry;

  Kind kind = Kind::null;
  std::string text;     ///< a scalar, as written
  bool quoted = false;  ///< the scalar is text, even if it looks like a number
  bool folded = false;  ///< YAML joined the first lines of the scalar into one
  std::vector<Node> items;
  std::vector<Entry> entries;
  Location where;  ///< for a `|` block, the first character of its text

  static Node of_text(std::string text);
  static Node of_number(double number);
  static Node of_boolean(bool value);
  static Node of_list(std::vector<Node> items);
  static Node of_mapping(std::vector<Entry> entries);

  [[nodiscard]] bool is_null() const { return kind == Kind::null; }
  /// The value under `key`, or null when this is no mapping or lacks the key.
  [[nodiscard]] const Node* find(std::string_view key) const;
  /// A finite decimal number; `010` is ten.
  [[nodiscard]] std::optional<double> number() const;
  /// Only `true` and `false` count: `no` and `off` are text.
  [[nodiscard]] std::optional<bool> boolean() const;
};

struct Node::Entry {
  std::string key;
  Node value;
  Location where;  ///< of the key
};

/// Parses one YAML or JSON document within the bounds of limits.hpp. `name` stands in locations.
/// Throws PipelineError.
Node parse_yaml(std::string_view text, const std::string& name);
Node read_yaml(const std::filesystem::path& file);

/// The value as one line of YAML, which parses back to the same value.
std::string to_yaml(const Node& node);

}  // namespace mapsight
