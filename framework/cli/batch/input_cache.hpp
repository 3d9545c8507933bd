#pragma once

#include <map>
#include <mutex>

#include "batch/feed.hpp"

namespace mapsight::cli {

/// Decoded pictures, kept from one pass over the inputs to the next, since decoding takes longer than a run. It keeps
/// those that come first, up to a limit. Any number of threads may use it.
class InputCache {
 public:
  /// What `job.fetch` gives, which is called only if the job's file is new or has changed.
  Value fetch(const PipelineInput& input, const Job& job);

 private:
  struct Entry {
    std::int64_t changed = 0;
    Value picture;
  };

  std::mutex mutex_;
  std::map<std::pair<std::string, bool>, Entry> entries_;  ///< by file, and whether its alpha was read
  std::size_t bytes_ = 0;
};

}  // namespace mapsight::cli
