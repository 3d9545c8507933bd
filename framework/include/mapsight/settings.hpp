#pragma once

#include <mapsight/parameter.hpp>

/// Values that a user types as arguments, read with the same checks and messages as those of a pipeline file.
namespace mapsight {

/// Splits NAME=VALUE, as given to `flag`. Throws PipelineError.
std::pair<std::string, std::string> split_assignment(const std::string& text, const std::string& flag);

/// Parses YAML typed after `flag`. Its faults are placed at the flag, not at a line.
Node parse_argument(const std::string& yaml, const std::string& flag);

/// Lays `layer` over `base`: mappings merge by key, and anything else replaces.
void merge(Node& base, const Node& layer);

/// Gives a command, called `name`, the mapping `values` as its parameters. Returns the warnings, or throws
/// PipelineError.
std::vector<Diagnostic> set_parameters(Configurable& command, const Node& values, const std::string& name);

}  // namespace mapsight
