#include "system/files.hpp"

#include <array>
#include <atomic>
#include <charconv>
#include <cstdio>
#include <mapsight/errors.hpp>
#include <mapsight/files.hpp>
#include <utility>

#include "system/process.hpp"

namespace mapsight {
namespace {

std::string last_system_error() { return std::generic_category().message(errno); }

/// A file is written under the name .mapsight-PROCESS-NUMBER.tmp, and then renamed.
constexpr std::string_view draft_prefix = ".mapsight-";
constexpr std::string_view draft_suffix = ".tmp";

/// Removes the drafts of processes that were killed while they wrote. A run of writes to one folder lists it once.
void remove_stale_drafts(const std::filesystem::path& folder) {
  thread_local std::size_t last_listed = 0;
  if (std::exchange(last_listed, hash_value(folder)) == hash_value(folder)) return;
  std::error_code ignored;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = file.filename().string();
    if (!name.starts_with(draft_prefix) || !name.ends_with(draft_suffix)) continue;
    int writer = 0;
    std::from_chars(name.data() + draft_prefix.size(), name.data() + name.size(), writer);
    if (writer > 0 && !system::is_running(writer)) std::filesystem::remove(file, ignored);
  }
}

}  // namespace

std::string read_file(const std::filesystem::path& file, std::size_t limit) {
  const system::File stream = system::open_to_read(file);
  if (!stream) throw Error({file.string()}, "cannot be read: " + last_system_error());

  const auto refuse_over_limit = [&](std::uintmax_t size) {
    if (size > limit) {
      throw Error({file.string()}, "is larger than the limit of " + std::to_string(limit / limits::mebibyte) + " MiB");
    }
  };
  std::string bytes;
  std::error_code unknown;  // as it is for a pipe
  if (const std::uintmax_t size = std::filesystem::file_size(file, unknown); !unknown) {
    refuse_over_limit(size);
    bytes.reserve(size);
  }
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    refuse_over_limit(bytes.size() + count);
    bytes.append(block.data(), count);
  }
  if (std::ferror(stream.get()) != 0) throw Error({file.string()}, "cannot be read: " + last_system_error());
  return bytes;
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  const auto write_to = [&](const std::filesystem::path& target, bool sync) {
    const system::File stream = system::open_to_write(target);
    return stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
           std::fflush(stream.get()) == 0 && (!sync || system::sync(stream.get()));
  };
  if (system::is_device(file)) {
    if (!write_to(file, false)) throw Error({file.string()}, "cannot be written: " + last_system_error());
    return;
  }

  static std::atomic<unsigned> drafts = 0;
  std::error_code ignored;
  const std::filesystem::file_status earlier = std::filesystem::status(file, ignored);
  const bool replacing = std::filesystem::exists(earlier);
  const std::filesystem::path target = system::real_path(file);  // past any link, even one that leads nowhere yet
  if (target.empty()) throw Error({file.string()}, "cannot be written: its path leads to no file");
  remove_stale_drafts(target.parent_path());
  const std::filesystem::path draft =
      target.parent_path() / (std::string(draft_prefix) + std::to_string(system::process_id()) + '-' +
                              std::to_string(drafts++) + std::string(draft_suffix));
  // Only a file that replaces another has anything to lose in a power cut.
  const bool drafted = write_to(draft, replacing);
  if (drafted && replacing) std::filesystem::permissions(draft, earlier.permissions(), ignored);
  if (!drafted || !system::replace(draft, target)) {
    const std::string cause = last_system_error();
    std::filesystem::remove(draft, ignored);
    throw Error({file.string()}, "cannot be written: " + cause);
  }
}

}  // namespace mapsight
