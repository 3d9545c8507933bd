#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <mapsight/errors.hpp>
#include <mapsight/files.hpp>
#include <memory>

namespace mapsight {
namespace {

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace

std::string read_file(const std::filesystem::path& file, std::size_t limit) {
  const Stream stream(std::fopen(file.c_str(), "rbe"), std::fclose);
  if (!stream) throw Error({file}, "cannot be read: " + last_system_error());

  const auto refuse_over_limit = [&](std::uintmax_t size) {
    if (size > limit) {
      throw Error({file}, "is larger than the limit of " + std::to_string(limit / limits::mebibyte) + " MiB");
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
  if (std::ferror(stream.get()) != 0) throw Error({file}, "cannot be read: " + last_system_error());
  return bytes;
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  const auto write_to = [&](const std::filesystem::path& target, bool sync) {
    const Stream stream(std::fopen(target.c_str(), "wbe"), std::fclose);
    return stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
           std::fflush(stream.get()) == 0 && (!sync || fdatasync(fileno(stream.get())) == 0);
  };
  std::error_code ignored;
  const std::filesystem::file_status earlier = std::filesystem::status(file, ignored);
  if (std::filesystem::is_other(earlier)) {  // a device or a pipe is written to, never replaced
    if (!write_to(file, false)) throw Error({file}, "cannot be written: " + last_system_error());
    return;
  }

  static std::atomic<unsigned> drafts = 0;
  const bool replacing = std::filesystem::exists(earlier);
  const std::filesystem::path target = replacing ? std::filesystem::canonical(file, ignored) : file;  // past any link
  const std::filesystem::path draft =
      target.parent_path() / (".mapsight-" + std::to_string(getpid()) + '-' + std::to_string(drafts++) + ".tmp");
  // Only a file that replaces another has anything to lose in a power cut.
  const bool drafted = write_to(draft, replacing);
  if (drafted && replacing) std::filesystem::permissions(draft, earlier.permissions(), ignored);
  if (!drafted || std::rename(draft.c_str(), target.c_str()) != 0) {
    const std::string cause = last_system_error();
    std::remove(draft.c_str());
    throw Error({file}, "cannot be written: " + cause);
  }
}

}  // namespace mapsight
