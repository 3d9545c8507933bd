#pragma once

#include <functional>
#include <mapsight/pipeline.hpp>

#include "batch/outcome.hpp"

namespace mapsight::cli {

/// A sequence whose lasting outputs are kept in files (--keep). Processes that share the files take turns frame by
/// frame, and each goes on from what the other wrote.
class KeptSequence {
 public:
  /// Throws PipelineError for an output that cannot be kept, or a file that does not hold it.
  KeptSequence(Pipeline pipeline, const Named<std::filesystem::path>& files);

  [[nodiscard]] Sequence& sequence() { return sequence_; }

  /// Runs a frame unless it could not be read, calls `save`, and rewrites the files. The sequence advances only if
  /// all that succeeds, so a caller may send a failed frame again. Otherwise it holds the frame's values.
  void run(Outcome& outcome, const std::function<void()>& save);

 private:
  struct Kept {
    std::string output;
    std::filesystem::path file;
    std::string known;  ///< the file's bytes, as this process last read or wrote them
  };

  void read_changed_files();
  void write_files(const Sequence& sequence);
  void write_held_values();

  Sequence sequence_;
  std::vector<Kept> kept_;
};

}  // namespace mapsight::cli
