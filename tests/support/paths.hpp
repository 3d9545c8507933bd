#pragma once

#include <filesystem>
#include <string_view>

namespace mapsight::test {

/// A path in the source tree, such as "pipelines/azurlane/auto.yaml".
std::filesystem::path source_path(std::string_view relative);
std::filesystem::path build_path(std::string_view relative);
/// A path in the reference data, which is other people's work and lies beside the source tree in shared/data.
std::filesystem::path data_path(std::string_view relative);

/// An empty folder that is removed with all that it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Writes a file in it, and returns the file's path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view text);

 private:
  std::filesystem::path path_;
};

}  // namespace mapsight::test

/// Starts a test that reads the reference data.
#define SKIP_WITHOUT_DATA()                                      \
  if (!std::filesystem::exists(::mapsight::test::data_path(""))) \
  GTEST_SKIP() << "the reference data is not at " << ::mapsight::test::data_path("")
