#pragma once

#include <map>
#include <mapsight/installation.hpp>

namespace mapsight {

struct Library {
  std::string name;
  std::filesystem::path file;
  const Registry* registry = nullptr;
};

[[nodiscard]] bool is_python_stage(std::string_view name);

/// NAME.so, or NAME.dll.
std::string library_file_name(const std::string& name);

/// The folder of the plugins that come with the framework.
std::filesystem::path shipped_plugins();

/// Finds libraries by name. The first folder that has one wins: the given ones, MAPSIGHT_PLUGIN_PATH, then the host's.
class Loader {
 public:
  /// Throws PipelineError when a given folder does not exist.
  explicit Loader(std::vector<std::filesystem::path> plugin_path = {});

  /// Opens this library alone. Throws Error.
  const Library& open(const std::string& name);

  /// Throws Error with near names, the folders searched, and the libraries that failed. `folder` is that of
  /// the file that names the stage.
  StageKind stage(const std::string& name, const std::filesystem::path& folder = {});

  /// Opens every library but `io`, which has no stages or commands and is slow to load. One that would end the
  /// process as it loads is among the failures.
  InstalledPlugins survey();

 private:
  [[nodiscard]] std::optional<std::filesystem::path> find(const std::string& name) const;
  [[nodiscard]] std::string folders_searched() const;

  std::vector<std::filesystem::path> folders_;
  std::map<std::string, Library> opened_;
};

}  // namespace mapsight
