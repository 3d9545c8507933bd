#pragma once

#include <cstddef>
#include <string_view>

namespace mapsight {

/// Ending cleanly: after Ctrl-C, the frames already begun are finished and printed, and no more are taken. Only long
/// work, which has a Progress, is given up.

/// The interrupt may come to another thread, so one that waits looks for it this often.
constexpr int interrupt_poll_ms = 100;

/// From now on, Ctrl-C or a request to end sets a flag, and a second one ends the process.
void catch_interrupts();

void interrupt();
bool interrupted();

/// Draws a bar on the last line of standard error, if that is a terminal.
void draw_progress_bar(std::size_t done, std::size_t total, std::string_view note);

/// Frees that line, as must be done before anything else is printed.
void clear_progress_bar();

}  // namespace mapsight
