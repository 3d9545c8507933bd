#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Where the things that ship with the framework are: found from the library's own place, so a tree can be moved.
namespace mapsight {

std::filesystem::path installation_prefix();
std::filesystem::path shipped_plugins();
std::filesystem::path shipped_pipelines();
/// Such as "basefinder/decode", sorted.
std::vector<std::string> shipped_pipeline_names();

}  // namespace mapsight
