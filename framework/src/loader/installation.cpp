#include <algorithm>

#include "loader/loader.hpp"
#include "loader/shared_library.hpp"
#include "system/files.hpp"

namespace mapsight {

namespace fs = std::filesystem;

fs::path installation_prefix() {
  static const fs::path prefix = system::real_path(framework_library()).parent_path().parent_path();
  return prefix;
}

fs::path shipped_plugins() { return installation_prefix() / "lib/mapsight/plugins"; }
bool is_shipped_plugin(const std::string& name) { return fs::exists(shipped_plugins() / library_file_name(name)); }
fs::path shipped_pipelines() { return system::real_path(installation_prefix() / "share/mapsight/pipelines"); }

std::vector<std::string> shipped_pipeline_names() {
  const fs::path folder = shipped_pipelines();
  std::vector<std::string> names;
  std::error_code missing;
  for (const fs::path& file : fs::recursive_directory_iterator(folder, missing)) {
    if (file.extension() == ".yaml")
      names.push_back(file.lexically_relative(folder).replace_extension().generic_string());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace mapsight
