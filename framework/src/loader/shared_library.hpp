#pragma once

#include <mapsight/registry.hpp>

namespace mapsight {

/// Checks a plugin's ABI, then loads it for the life of the process. Throws Error naming the file and the reason.
const Registry& load_plugin(const std::filesystem::path& file);

/// The file that holds the framework itself.
std::filesystem::path framework_library();

}  // namespace mapsight
