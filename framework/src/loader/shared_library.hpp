#pragma once

#include <mapsight/detail/registry.hpp>

namespace mapsight {

/// Checks a plugin's ABI, then loads it for the life of the process. Throws Error naming the file and the reason.
const Registry& load_plugin(const std::filesystem::path& file);

/// Whether a process lives through loading these libraries, which the host program tries in a process of its own. True
/// where there is no host program to ask.
bool survives_loading(const std::vector<std::filesystem::path>& files);

/// The file that holds the framework itself.
std::filesystem::path framework_library();

}  // namespace mapsight
