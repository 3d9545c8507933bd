#pragma once

#include <mapsight/node.hpp>

namespace mapsight {

/// Throws PipelineError.
std::string read_yaml_text(const std::filesystem::path& file);

/// As read_yaml, for a pipeline's file. Pipelines share most of theirs, so one whose text has not changed since this
/// process last read it is not parsed again. Any thread may call it.
Node read_layer(const std::filesystem::path& file);

}  // namespace mapsight
