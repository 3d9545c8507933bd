#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mapsight::system {

/// The end of a plugin's file name: ".so" or ".dll".
extern const std::string_view library_extension;
/// What stands between the folders of a search path: ':' or ';'.
extern const char path_separator;

/// The loader's flags for a plugin: its symbols are resolved at once, and it finds the libraries in `bundled`.
int library_flags(const std::filesystem::path& bundled);

/// The library that holds this address is never unloaded.
void keep_loaded(void* address);

int process_id();
bool is_running(int process);

/// Runs a program with no input and its output thrown away, and says whether it ended with status 0. Empty if it
/// could not be started. The program's name lacks ".exe", and no argument holds a double quote or ends in a backslash.
std::optional<bool> run_unseen(const std::filesystem::path& program, const std::vector<std::string>& arguments);

std::optional<std::string> variable(const std::string& name);
/// With no value, the variable is removed.
void set_variable(const std::string& name, const std::optional<std::string>& value);

/// The program's arguments after its name.
std::vector<std::string> arguments_of(int argc, char** argv);

/// Makes the standard streams carry bytes unchanged, and the console show them as UTF-8.
void start_console();

/// Readies a process that is ours alone for a stream of large frames, as far as the system has settings for that.
void expect_large_frames();

/// Whether standard error is a terminal that understands ANSI escapes.
bool errors_go_to_terminal();

/// After a write has failed: whether that is because the pipe's reader has gone.
bool reader_has_gone();

/// The interrupt may come to another thread, so one that waits looks for it this often.
constexpr int interrupt_poll_ms = 100;

/// From now on Ctrl-C, or a request to end, calls `handler`, on any thread. A second one ends the process. A closed
/// pipe is then a failed write.
void on_interrupt(void (*handler)());

/// From now on a crash calls `handler` on its thread, and then takes the course that it would have taken.
void on_crash(void (*handler)());
/// Keeps stack for that handler on this thread, since the crash may be that its own has overflowed.
void reserve_crash_stack();
/// Writes to standard error in a way that is safe in that handler.
void write_in_crash(std::string_view text);

}  // namespace mapsight::system
