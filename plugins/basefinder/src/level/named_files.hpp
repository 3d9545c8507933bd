#pragma once

#include <filesystem>

#include "level/tile_map.hpp"

namespace mapsight::basefinder {

/// In lower case, with its dot.
std::string extension_of(const std::string& name);

/// Opens the files that one level names. A level may come from a stranger, so only regular files are read, by relative
/// paths and with the extensions of their kind, and all of them together are within the limits of one level.
class NamedFiles {
 public:
  explicit NamedFiles(std::string level) : level_(std::move(level)) {}

  /// The path that `name` means in the file `from`.
  static std::filesystem::path path_of(const std::string& from, std::string name);

  /// Why that file is not to be read, as "is missing". Empty if it is.
  [[nodiscard]] std::string obstacle(const std::string& from, const std::string& name,
                                     std::span<const std::string> extensions) const;
  /// Throws Error past the limits.
  File read(const std::filesystem::path& path);

 private:
  std::string level_;
  std::size_t bytes_ = 0;
};

}  // namespace mapsight::basefinder
