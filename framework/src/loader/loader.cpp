#include "loader/loader.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "loader/shared_library.hpp"
#include "system/process.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

namespace fs = std::filesystem;

PythonStageFinder python_stage_finder = nullptr;

std::vector<StageKind> stages_in(const Library& library) {
  std::vector<StageKind> kinds;
  for (const Factory<Stage>& factory : library.registry->stages) {
    kinds.push_back({library.name + '.' + std::string(factory.about.name), library.file,
                     std::string(factory.about.summary), factory.create});
  }
  return kinds;
}

/// The names that share the unknown one's library or its last part, which are near it whatever their spelling.
std::vector<std::string> related_names(const std::string& name, const std::vector<std::string>& known) {
  const std::size_t dot = name.find('.');
  const std::string library = name.substr(0, dot) + '.';
  const std::string last = '.' + name.substr(dot + 1);
  std::vector<std::string> related;
  std::ranges::copy_if(known, std::back_inserter(related),
                       [&](const std::string& other) { return other.starts_with(library) || other.ends_with(last); });
  return related.empty() ? known : related;
}

}  // namespace

void set_python_stage_finder(PythonStageFinder finder) { python_stage_finder = finder; }

bool is_python_stage(std::string_view name) { return name.find(':') != std::string_view::npos; }

std::string library_file_name(const std::string& name) { return name + std::string(system::library_extension); }

InstalledPlugins installed_plugins(const std::vector<fs::path>& plugin_path) { return Loader(plugin_path).survey(); }

StageKind find_stage(const std::string& name, const std::vector<fs::path>& plugin_path) {
  try {
    return Loader(plugin_path).stage(name);
  } catch (const Error& fault) {
    throw PipelineError({}, fault.what());
  }
}

Loader::Loader(std::vector<fs::path> plugin_path) : folders_(std::move(plugin_path)) {
  for (const fs::path& folder : folders_) {
    std::error_code ignored;
    if (!fs::is_directory(folder, ignored))
      throw PipelineError({"--plugin-path"}, "there is no folder " + quote(folder.string()));
  }
  std::istringstream listed(system::variable("MAPSIGHT_PLUGIN_PATH").value_or(""));
  for (std::string folder; std::getline(listed, folder, system::path_separator);) {
    if (!folder.empty()) folders_.emplace_back(folder);  // an empty entry does not mean the working directory
  }
  folders_.push_back(shipped_plugins());
}

std::optional<fs::path> Loader::find(const std::string& name) const {
  if (name.empty() || name.find_first_of("/\\:") != std::string::npos) return std::nullopt;
  for (const fs::path& folder : folders_) {
    std::error_code ignored;
    if (fs::path file = folder / library_file_name(name); fs::exists(file, ignored)) return file;
  }
  return std::nullopt;
}

std::string Loader::folders_searched() const {
  return "\n  folders searched: " +
         join(names_of(folders_, [](const fs::path& folder) { return folder.string(); }), ", ");
}

const Library& Loader::open(const std::string& name) {
  if (const auto found = opened_.find(name); found != opened_.end()) return found->second;
  const std::optional<fs::path> file = find(name);
  if (!file) throw Error("there is no plugin library " + library_file_name(name) + folders_searched());
  Library library{name, *file, &load_plugin(*file)};
  return opened_[name] = std::move(library);
}

StageKind Loader::stage(const std::string& name, const fs::path& folder) {
  if (is_python_stage(name)) {
    if (python_stage_finder != nullptr) return python_stage_finder(name, folder);
    throw Error(quote(name) + " is written in Python; run it from the Python package, or with `python -m mapsight`");
  }
  const std::string library = name.substr(0, name.find('.'));
  bool broken = false;
  try {
    for (StageKind& kind : stages_in(open(library))) {
      if (kind.name == name) return std::move(kind);
    }
  } catch (const Error&) {
    broken = find(library).has_value();  // the survey gives the reason
  }
  const InstalledPlugins all = survey();
  const auto known = names_of(all.stages, [](const StageKind& kind) { return kind.name; });
  std::string message = broken ? "the library of stage " + quote(name) + " failed to load"
                               : "there is no stage " + quote(name) + suggest(name, related_names(name, known));
  message += folders_searched();
  if (!find(library)) {
    message += "\n  none has " + library_file_name(library) +
               "; if that is a plugin of your own, name its folder with --plugin-path or MAPSIGHT_PLUGIN_PATH";
  }
  for (const std::string& failure : all.failures) message += "\n  failed: " + failure;
  throw Error(message);
}

InstalledPlugins Loader::survey() {
  std::set<std::string> names;
  for (const fs::path& folder : folders_) {
    std::error_code missing;
    for (const fs::path& file : fs::directory_iterator(folder, missing)) {
      if (file.extension() == system::library_extension && file.stem() != "io") names.insert(file.stem().string());
    }
  }
  std::vector<fs::path> files;
  files.reserve(names.size());
  for (const std::string& name : names) files.push_back(find(name).value_or(name));
  const bool all_survive = survives_loading(files);

  InstalledPlugins survey;
  for (const std::string& name : names) {
    try {
      if (const fs::path file = find(name).value_or(name); !all_survive && !survives_loading({file})) {
        throw Error({file.string()}, "crashes as it is loaded; does one of its static initialisers throw?");
      }
      const Library& library = open(name);
      std::ranges::move(stages_in(library), std::back_inserter(survey.stages));
      std::ranges::copy(library.registry->commands, std::back_inserter(survey.commands));
    } catch (const Error& fault) {
      survey.failures.emplace_back(fault.what());
    }
  }
  std::ranges::sort(survey.stages, {}, &StageKind::name);
  return survey;
}

}  // namespace mapsight
