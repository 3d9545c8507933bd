#pragma once

#include <cstddef>
#include <mapsight/node.hpp>
#include <optional>
#include <string>
#include <vector>

namespace mapsight {

/// What a declaration says of a parameter, or of a field of a record, beyond its C++ type.
struct Spec {
  std::string help;
  std::string unit;
  std::optional<double> min;         ///< inclusive; in a list or mapping, of every number
  std::optional<double> max;         ///< the same
  std::vector<std::string> choices;  ///< the texts allowed; for an enum, its names in order
  bool positional = false;           ///< a command takes it without a flag
};

struct Field;

/// The values that a parameter accepts. Checking, `inspect` and the JSON Schema all work from this.
struct Shape {
  enum class Kind { any, boolean, integer, number, text, path, list, mapping, record };

  Kind kind = Kind::any;
  bool nullable = false;
  std::optional<double> min;
  std::optional<double> max;
  std::vector<std::string> choices;
  std::optional<std::size_t> length;  ///< of a list, where it is fixed
  std::vector<Shape> element;         ///< one shape: that of a list's items or a mapping's values
  std::vector<Field> fields;          ///< of a record
  bool open = false;                  ///< the record passes over keys that it does not know
  std::string tag;                    ///< a codec's mark on its values, for checks that need the rest of the file
};

/// A parameter, or one key of a record.
struct Field {
  std::string name;
  std::string help;
  std::string unit;
  Shape shape;
  std::optional<Node> fallback;  ///< the default; without one the field is required
};

/// Every way in which `node` departs from `shape`. `subject` names the value in the messages.
std::vector<Diagnostic> check_shape(const Node& node, const Shape& shape, const std::string& subject);

/// The shape in words: "a list of 2 numbers from 0 to 255".
std::string to_string(const Shape& shape);

}  // namespace mapsight
