#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What holds for a whole process, and so is for its program to set, and never for a plugin.
namespace mapsight {

/// Makes a crash name its stage or plugin on standard error, and then take the course that it would have taken.
void report_crashes();

/// Folders to search first for `io`, which a process loads once. Call it before any picture is read or written.
void set_picture_plugin_path(std::vector<std::filesystem::path> folders);

/// Asks for a clean end: long work, which has a Progress, is given up. It is safe in a signal handler.
void interrupt();
bool interrupted();

/// Draws a bar on the last line of standard error, if that is a terminal, as a Progress does.
void draw_progress_bar(std::size_t done, std::size_t total, std::string_view note);
/// Frees that line, as must be done before anything else is printed.
void clear_progress_bar();

/// The framework starts the installed `mapsight` program to learn whether plugins crash as they load. If the program's
/// arguments ask for that, this loads them and returns true.
bool serve_trial_load(std::span<const std::string> arguments);

}  // namespace mapsight
