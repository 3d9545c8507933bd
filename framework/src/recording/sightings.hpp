#pragma once

#include <mapsight/value.hpp>

/// How a recording holds what was read from a picture: a view, or regions. Unlike their usual JSON it is terse, and
/// rounds nothing. It leaves out a cell's account of how it was read: its evidence and its rules.
namespace mapsight::recording {

[[nodiscard]] bool is_sighting(std::string_view type_name);

Json write_sighting(const Value& value);
/// Throws PipelineError.
Value read_sighting(std::string_view type_name, const Node& node);

}  // namespace mapsight::recording
