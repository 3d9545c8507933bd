#include "batch/watch.hpp"

#include <map>
#include <mapsight/description.hpp>
#include <mapsight/installation.hpp>
#include <mapsight/process.hpp>
#include <mutex>
#include <thread>

#include "console.hpp"
#include "system/files.hpp"

namespace mapsight::cli {
namespace {

namespace fs = std::filesystem;

/// Polls the time of each file by name. That also sees an editor that saves by renaming, and a shared folder.
class Stamps {
 public:
  void follow(const fs::path& file) {
    const std::scoped_lock lock(mutex_);
    times_.try_emplace(file, system::change_time(file));
  }

  /// Whether any file has changed since the last call.
  bool changed() {
    const std::scoped_lock lock(mutex_);
    bool any = false;
    for (auto& [file, time] : times_) {
      const std::int64_t now = system::change_time(file);
      any = std::exchange(time, now) != now || any;
    }
    return any;
  }

 private:
  std::mutex mutex_;
  std::map<fs::path, std::int64_t> times_;
};

/// Those of the watch that is going on, if one is.
std::weak_ptr<Stamps>& current_stamps() {
  static std::weak_ptr<Stamps> stamps;
  return stamps;
}

void add_paths(std::vector<fs::path>& paths, const Node& value, const Shape& shape) {
  if (shape.kind == Shape::Kind::path && !value.is_null()) paths.push_back(Codec<fs::path>::read(value, shape));
  for (const Shape& element : shape.element) {
    for (const Node& item : value.items) add_paths(paths, item, element);
    for (const Node::Entry& entry : value.entries) add_paths(paths, entry.value, element);
  }
  for (const Field& field : shape.fields) {
    if (const Node* part = value.find(field.name)) add_paths(paths, *part, field.shape);
  }
}

/// The files and folders that parameters name, such as a model or templates.
std::vector<fs::path> data_of(const Pipeline& pipeline) {
  std::vector<fs::path> paths;
  for (const StageDescription& stage : pipeline.description().stages) {
    for (const ParameterDescription& parameter : stage.parameters)
      add_paths(paths, parameter.value, parameter.field.shape);
  }
  return paths;
}

void follow_with_contents(Stamps& stamps, const fs::path& path) {
  constexpr int most_contents = 1000;
  stamps.follow(path);
  std::error_code no_folder;
  fs::recursive_directory_iterator entry(path, no_folder);
  for (int count = 0; !no_folder && entry != end(entry) && count < most_contents; entry.increment(no_folder), ++count)
    stamps.follow(entry->path());
}

/// Longer if a look at the files takes long, so that watching thousands of them does not fill a core.
bool changed_after_a_pause(Stamps& sources, Stamps& data) {
  constexpr std::chrono::steady_clock::duration least = std::chrono::milliseconds(25);
  std::this_thread::sleep_for(least);
  const auto start = std::chrono::steady_clock::now();
  const bool in_sources = sources.changed();
  if (data.changed() || in_sources) return true;
  std::this_thread::sleep_for(4 * (std::chrono::steady_clock::now() - start));
  return false;
}

}  // namespace

void watch_file(const fs::path& file) {
  if (const std::shared_ptr<Stamps> stamps = current_stamps().lock()) stamps->follow(file);
}

void watch(const fs::path& file, const std::function<Pipeline()>& load, const std::function<void(const Pipeline&)>& run,
           const std::function<void(const PipelineError&)>& refused) {
  const auto sources = std::make_shared<Stamps>();
  current_stamps() = sources;
  sources->follow(find_pipeline(file));
  std::vector<fs::path> data_paths;
  while (!interrupted()) {
    try {
      const Pipeline pipeline = load();
      for (const fs::path& source : pipeline.sources()) sources->follow(source);
      data_paths = data_of(pipeline);
      run(pipeline);
    } catch (const PipelineError& error) {
      for (const Diagnostic& fault : error.faults()) sources->follow(fault.where.file);
      log_faults(error);
      refused(error);
    }
    log_info("watching for changes; Ctrl-C stops");
    Stamps data;  // taken after the run, which may have written to one of these folders
    for (const fs::path& path : data_paths) follow_with_contents(data, path);
    while (!interrupted() && !changed_after_a_pause(*sources, data)) continue;
    while (!interrupted() && changed_after_a_pause(*sources, data)) continue;  // until the editor has finished writing
  }
}

}  // namespace mapsight::cli
