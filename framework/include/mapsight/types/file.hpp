#pragma once

#include <mapsight/value.hpp>

namespace mapsight {

/// Bytes as they are: an input that a stage parses itself, or an entry of `files` that it has composed.
struct File {
  static constexpr std::string_view type_name = "file";

  std::string name;  ///< for messages; not a path to open
  std::string bytes;
};

void to_json(Json& json, const File& file);

}  // namespace mapsight
