#pragma once

#include "config/document.hpp"

namespace mapsight {

/// A value under a short name or `stage.parameter[.key...]`, as a mapping of stage to parameter to value.
/// Throws PipelineError for an unknown short name.
Node expand_setting(const Document& document, const std::string& key, const Node& value, const Location& where);

/// The same for every KEY=VALUE of --set, later ones winning.
Node read_settings(const Document& document, std::span<const std::string> settings, Findings& findings);

}  // namespace mapsight
