#include "level/named_files.hpp"

#include <algorithm>
#include <mapsight/files.hpp>

#include "wording.hpp"

namespace mapsight::basefinder {

std::string extension_of(const std::string& name) {
  const std::size_t dot = name.rfind('.');
  return dot == std::string::npos ? "" : lower_case(name.substr(dot));
}

std::filesystem::path NamedFiles::path_of(const std::string& from, std::string name) {
  std::ranges::replace(name, '\\', '/');
  return std::filesystem::path(from).parent_path() / name;
}

std::string NamedFiles::obstacle(const std::string& from, const std::string& name,
                                 std::span<const std::string> extensions) const {
  if (name.find('\0') != std::string::npos || std::ranges::count(extensions, extension_of(name)) == 0)
    return "does not end in one of " + listed(extensions);
  if (name.starts_with('/') || name.starts_with('\\') || name.find(':') != std::string::npos)
    return "is not named by a relative path";
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(level_, ignored)) return "can be found only if the map is given by its path";
  return std::filesystem::is_regular_file(path_of(from, name), ignored) ? "" : "is missing";
}

File NamedFiles::read(const std::filesystem::path& path) {
  File file{path.string(), read_file(path, max_level_bytes)};
  if ((bytes_ += file.bytes.size()) <= max_level_bytes) return file;
  throw Error({level_}, "the files that it names are past the limit of " +
                            std::to_string(max_level_bytes / limits::mebibyte) + " MiB in all");
}

}  // namespace mapsight::basefinder
