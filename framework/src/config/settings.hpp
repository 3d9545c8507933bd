#pragma once

#include "config/document.hpp"

namespace mapsight {

/// Splits NAME=VALUE, as given to `flag`. Throws PipelineError.
std::pair<std::string, std::string> split_assignment(const std::string& text, const std::string& flag);

/// Parses YAML typed after `flag`. Its faults are placed at the flag, not at a line.
Node parse_argument(const std::string& yaml, const std::string& flag);

/// A value under a short name or `stage.parameter[.key...]`, as a mapping of stage to parameter to value.
/// Throws PipelineError for an unknown short name.
Node expand_setting(const Document& document, const std::string& key, const Node& value, const Location& where);

/// The same for every KEY=VALUE of --set, later ones winning.
Node read_settings(const Document& document, std::span<const std::string> settings, Findings& findings);

}  // namespace mapsight
