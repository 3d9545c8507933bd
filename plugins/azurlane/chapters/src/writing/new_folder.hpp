#pragma once

#include <filesystem>

namespace mapsight::chapters {

/// A folder that appears whole or not at all: its files are written to a hidden one, which finish() puts in place.
class NewFolder {
 public:
  /// Throws Error if `target` is there and is not an empty folder, or cannot be made.
  explicit NewFolder(const std::filesystem::path& target);
  NewFolder(const NewFolder&) = delete;
  NewFolder& operator=(const NewFolder&) = delete;
  ~NewFolder();

  [[nodiscard]] const std::filesystem::path& scratch() const { return scratch_; }
  void finish() const;

 private:
  std::filesystem::path target_;
  std::filesystem::path scratch_;
};

}  // namespace mapsight::chapters
