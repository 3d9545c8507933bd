#pragma once

#include "batch/input_cache.hpp"
#include "batch/kept_sequence.hpp"
#include "batch/out_folder.hpp"
#include "batch/outcome.hpp"
#include "batch/value_lines.hpp"

namespace mapsight::cli {

struct BatchOptions {
  std::vector<std::filesystem::path> inputs;  ///< positional
  Named<std::filesystem::path> named_inputs;
  std::vector<std::string> outputs;
  std::optional<RawFormat> raw;
  std::optional<std::filesystem::path> values;
  std::optional<std::filesystem::path> out;
  Named<std::filesystem::path> kept;  ///< outputs that last between processes, and their files
  bool sequence = false;
  bool keep_all = false;
  int jobs = 0;
  InputCache* cache = nullptr;
};

/// Runs a pipeline on each input of a command line.
class Batch {
 public:
  /// Throws PipelineError for options that do not fit the pipeline, before any input is run.
  Batch(Pipeline pipeline, BatchOptions options);

  [[nodiscard]] bool several() const { return feed_.several(); }
  /// The number of runs; 0 for a stream.
  [[nodiscard]] std::size_t size() const { return options_.raw ? 0 : std::max<std::size_t>(1, feed_.files().size()); }

  /// Reserves a file that the command will write, and makes its folder. Throws PipelineError if it is an input, is
  /// taken, or exists under another extension and does not start with `opening`, as one that the command wrote does.
  const std::filesystem::path& claim(const std::filesystem::path& file, std::string_view extension,
                                     std::string_view opening);

  /// Whether the runs are the frames of a game that the pipeline plays. If so, each outcome will have its moment.
  bool follow_game();
  /// Has the sequence write a recording. Throws as claim() does, and if there is no sequence.
  void record(const std::filesystem::path& file);

  /// Returns whether every input gave a result, with no breach.
  bool run(std::span<const std::unique_ptr<Listener>> listeners);

 private:
  void check_inputs() const;
  void reserve(const std::filesystem::path& file);
  void read_named_inputs();
  std::shared_ptr<Outcome> begin(Job job);
  void read(Outcome& outcome) const;
  void compute(Outcome& outcome);

  Pipeline pipeline_;
  BatchOptions options_;
  Feed feed_;
  Guard guard_;
  std::optional<OutFolder> out_;
  std::optional<ValueLines> values_;
  std::optional<KeptSequence> sequence_;
  Outcome shared_;  ///< what every run starts from: the named inputs, or the failure to read one
};

}  // namespace mapsight::cli
