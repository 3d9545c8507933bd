#include "batch/watch.hpp"

#include <map>
#include <mapsight/installation.hpp>
#include <mapsight/process.hpp>
#include <thread>

#include "console.hpp"
#include "system/files.hpp"

namespace mapsight::cli {
namespace {

namespace fs = std::filesystem;

/// Polls the time of each file by name. That also sees an editor that saves by renaming, and a shared folder.
class Stamps {
 public:
  void follow(const fs::path& file) { times_.try_emplace(file, system::change_time(file)); }

  /// Whether any file has changed since the last call.
  bool changed() {
    bool any = false;
    for (auto& [file, time] : times_) {
      const std::int64_t now = system::change_time(file);
      any = std::exchange(time, now) != now || any;
    }
    return any;
  }

 private:
  std::map<fs::path, std::int64_t> times_;
};

void pause_briefly() { std::this_thread::sleep_for(std::chrono::milliseconds(25)); }

}  // namespace

void watch(const fs::path& file, const std::function<Pipeline()>& load, const std::function<void(const Pipeline&)>& run,
           const std::function<void(const PipelineError&)>& refused) {
  Stamps stamps;
  stamps.follow(find_pipeline(file));
  while (!interrupted()) {
    try {
      const Pipeline pipeline = load();
      for (const fs::path& source : pipeline.sources()) stamps.follow(source);
      run(pipeline);
    } catch (const PipelineError& error) {
      for (const Diagnostic& fault : error.faults()) stamps.follow(fault.where.file);
      log_faults(error);
      refused(error);
    }
    log_info("watching for changes; Ctrl-C stops");
    while (!interrupted() && !stamps.changed()) pause_briefly();
    do {
      pause_briefly();  // until the editor has finished writing
    } while (!interrupted() && stamps.changed());
  }
}

}  // namespace mapsight::cli
