#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>

/// All that differs between operating systems is declared in this folder, and defined in posix/ and in windows/.
/// Text is UTF-8 on both. A function that fails here says why in errno.
namespace mapsight::system {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// All are binary, and hidden from child processes. Null on failure.
File open_to_read(const std::filesystem::path& file);
File open_to_write(const std::filesystem::path& file);
File open_to_append(const std::filesystem::path& file);

/// Waits until what was flushed is on the disk.
bool sync(std::FILE* file);

/// Renames `draft` to `target`, which readers then see whole, either as it was or as it is.
bool replace(const std::filesystem::path& draft, const std::filesystem::path& target);

/// Whether this is a device or a pipe, which can be written to but not replaced.
bool is_device(const std::filesystem::path& file);

/// The one name of a file, whether it exists or not: absolute, past any link, and in the disk's own letter case.
/// Empty if it has none, as with a pipe.
std::filesystem::path real_path(const std::filesystem::path& file);

/// The real path of the file that standard input is redirected from, or empty.
std::filesystem::path standard_input_file();

/// Keeps every other process that locks the same folder waiting, until the returned pointer is dropped or this process
/// ends. It leaves nothing on the disk. Null where the folder cannot be locked.
std::shared_ptr<void> lock_folder(const std::filesystem::path& folder);

/// When a file last changed, as finely as the disk records it. Good only for comparing; 0 if it is missing.
std::int64_t change_time(const std::filesystem::path& file);

}  // namespace mapsight::system
