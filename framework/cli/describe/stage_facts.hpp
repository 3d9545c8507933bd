#pragma once

#include "loader/loader.hpp"

/// What a stage's declaration says, set out for people.
namespace mapsight::cli {

/// For a terminal, with the library that the stage came from.
std::string stage_as_text(const StageKind& kind);

/// The stage reference.
std::string stages_as_markdown(std::span<const StageKind> kinds);

/// Every stage that can be loaded. Libraries that cannot are logged.
std::vector<StageKind> all_stages(const std::vector<std::filesystem::path>& plugin_path);

}  // namespace mapsight::cli
