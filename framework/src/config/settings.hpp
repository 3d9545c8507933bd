#pragma once

#include <functional>

#include "config/document.hpp"

namespace mapsight {

/// The parameters that each stage declares.
using DeclaredParameters = Named<std::vector<Field>>;

/// What the key of a setting may name.
struct SettingKeys {
  const Node& short_names;
  std::function<DeclaredParameters()> declared;  ///< called only for a long key or a wrong one
};

/// A value under a short name or `stage.parameter[.key...]`, as a mapping of stage to parameter to value. The key of a
/// mapping of plain values takes all that is left, dots included. Throws PipelineError for an unknown short name.
Node expand_setting(const SettingKeys& keys, const std::string& key, const Node& value, const Location& where);

/// The same for every KEY=VALUE of --set, later ones winning.
Node read_settings(const SettingKeys& keys, std::span<const std::string> settings, Findings& findings);

/// The end of a message about an unknown `name`: the stages that have a parameter so called, or else as `suggest`
/// gives.
std::string suggest_parameter(const std::string& name, const DeclaredParameters& declared,
                              std::span<const std::string> known);

}  // namespace mapsight
