#pragma once

#include <filesystem>
#include <mapsight/limits.hpp>
#include <string>
#include <string_view>

namespace mapsight {

/// The whole of a file. Throws Error naming it when it is missing, unreadable or over `limit` bytes.
std::string read_file(const std::filesystem::path& file, std::size_t limit = limits::input_bytes);

/// Replaces a file in one step: a full disk or a kill leaves the earlier one whole. Throws Error naming it.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace mapsight
