#pragma once

#include <cstddef>
#include <string_view>

namespace mapsight {

/// Draws a bar on the last line of standard error, if that is a terminal.
void draw_progress_bar(std::size_t done, std::size_t total, std::string_view note);

/// Frees that line, as must be done before anything else is printed.
void clear_progress_bar();

}  // namespace mapsight
