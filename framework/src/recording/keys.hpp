#pragma once

#include <mapsight/codec.hpp>

namespace mapsight::recording {

/// The newest format of a recording that this release reads, and the key of the first line that holds it.
inline constexpr int format = 1;
inline constexpr const char* format_key = "mapsight_recording";

/// These two throw PipelineError for a key that is missing.
inline const Node& value_at(const Node& mapping, std::string_view key) {
  const Node* value = mapping.find(key);
  if (value == nullptr) throw PipelineError(mapping.where, "the key " + quote(key) + " is missing");
  return *value;
}

template <class T>
T read_key(const Node& mapping, std::string_view key, const Spec& spec = {}) {
  return read_node<T>(value_at(mapping, key), quote(key), spec);
}

}  // namespace mapsight::recording
