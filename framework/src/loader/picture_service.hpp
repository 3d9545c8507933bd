#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace mapsight {

/// Folders to search first for `io`, which a process loads once. Call it before any picture is read or written.
void set_picture_plugin_path(std::vector<std::filesystem::path> folders);

/// The time that this thread has spent in decode_picture so far. It counts as reading, even inside a stage.
double decoding_milliseconds();

}  // namespace mapsight
