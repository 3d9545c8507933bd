#pragma once

#include <functional>
#include <mapsight/detail/registry.hpp>

/// The plugins and pipelines that are installed. They are found from the library's own place, so a tree can be moved.
namespace mapsight {

/// A stage as its library offers it.
struct StageKind {
  std::string name;  ///< library.stage
  std::filesystem::path library;
  std::string summary;
  std::function<std::unique_ptr<Stage>()> create;
};

struct InstalledPlugins {
  std::vector<StageKind> stages;           ///< sorted by name
  std::vector<Factory<Command>> commands;  ///< in the order of their libraries' names
  std::vector<std::string> failures;       ///< each names a library that cannot be loaded, and the reason
};

/// These two search `plugin_path`, then MAPSIGHT_PLUGIN_PATH, then the shipped plugins. They throw PipelineError.
InstalledPlugins installed_plugins(const std::vector<std::filesystem::path>& plugin_path = {});
StageKind find_stage(const std::string& name, const std::vector<std::filesystem::path>& plugin_path = {});

/// Finds a stage that is written in Python, by a name such as "detectors.py:glow" or "module:glow". A file's path is
/// from `folder`. Throws Error.
using PythonStageFinder = StageKind (*)(const std::string& name, const std::filesystem::path& folder);

/// The Python package calls this as it is imported.
void set_python_stage_finder(PythonStageFinder finder);

std::filesystem::path installation_prefix();
bool is_shipped_plugin(const std::string& name);
std::filesystem::path shipped_pipelines();
/// Such as "boards/any", sorted.
std::vector<std::string> shipped_pipeline_names();

/// The path of a pipeline given as a path from `folder`, or as the name of a shipped one. Throws PipelineError.
std::filesystem::path find_pipeline(const std::filesystem::path& name, const std::filesystem::path& folder = {},
                                    const Location& where = {});

/// The newest `format` of a pipeline file that this release reads.
inline constexpr int pipeline_format = 1;

/// The keys of a pipeline file, and what each holds.
const Shape& document_shape();

}  // namespace mapsight
