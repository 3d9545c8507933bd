#pragma once

#include <mapsight/result.hpp>

namespace mapsight {

struct Graph;
struct Moment;
struct PipelineDescription;
namespace recording {
class Recorder;
}

struct LoadOptions {
  std::optional<std::string> map;                  ///< the entry of `maps` to apply
  std::vector<std::string> settings;               ///< KEY=VALUE, as for --set
  std::vector<std::filesystem::path> plugin_path;  ///< searched before MAPSIGHT_PLUGIN_PATH and the host's own
};

/// One input that a pipeline declares.
struct PipelineInput {
  std::string name;
  std::string type;
  bool optional = false;
  bool alpha = false;  ///< an image is read with its alpha channel
  /// Which files of a folder are meant: each extension, with a text that such a file holds. Empty for all.
  Named<std::string> in_folders;
};

/// Reads a file as the value for an input of type `image` or `file`. Throws Error naming the file.
Value read_input(const PipelineInput& input, const std::filesystem::path& file);
Value decode_input(const PipelineInput& input, std::string bytes, const std::string& name);

/// What to run on, and what to compute.
struct Request {
  Named<Value> inputs;  ///< only those that the wanted outputs need have to be given
  Named<Node> values;   ///< for this frame alone, by `stage.parameter` or short name
  /// Names from `outputs` or `files`, or any `stage` or `stage.port`. Empty means all of `outputs`.
  std::vector<std::string> outputs;
  bool files = false;     ///< also compute the values under `files`
  bool keep_all = false;  ///< keep every stage's outputs in the result
};

/// What a request would do.
struct Preview {
  bool computes_nothing = false;  ///< it asks for no output and no file
  bool keeps_pixels = false;      ///< a sequence might hold on to the input's pixels until its next frame
};

/// A checked pipeline. It never changes: copies are cheap, and any number of threads may run it at once.
class Pipeline {
 public:
  /// `file` is a path, or a shipped pipeline's name such as "boards/any". Throws PipelineError with every fault.
  static Pipeline load(const std::filesystem::path& file, const LoadOptions& options = {});

  /// Checks a file under every map, accepting a fragment too. Returns the warnings, or throws PipelineError.
  static std::vector<Diagnostic> check(const std::filesystem::path& file, const LoadOptions& options = {});

  /// Checks a file in the same way, and describes it (description.hpp).
  static PipelineDescription describe(const std::filesystem::path& file, const LoadOptions& options = {});
  [[nodiscard]] PipelineDescription description() const;

  /// Checks a request before its inputs, which `given` names, are read. Throws PipelineError as run() would.
  [[nodiscard]] Preview preview(const Request& request, std::span<const std::string> given,
                                bool in_sequence = false) const;

  /// A stage that fails ends the run with a status. Only a request that does not fit throws (PipelineError).
  [[nodiscard]] Result run(const Request& request) const;
  /// Runs on the first input alone.
  [[nodiscard]] Result run(Value first_input) const;

  [[nodiscard]] const std::vector<PipelineInput>& inputs() const;
  [[nodiscard]] std::vector<std::string> outputs() const;
  [[nodiscard]] std::vector<std::string> files() const;
  /// Of any name that Request::outputs takes; null for an input. Throws PipelineError for an unknown one.
  [[nodiscard]] const Type* output_type(const std::string& name) const;
  [[nodiscard]] const std::vector<std::string>& maps() const;
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const;
  /// The files that it was read from, its own last.
  [[nodiscard]] const std::vector<std::filesystem::path>& sources() const;
  /// Whether a sequence of it can keep a journal, and has an action for every frame, with a result or not.
  [[nodiscard]] bool plays() const;

 private:
  friend class Sequence;
  explicit Pipeline(std::shared_ptr<const Graph> graph) : graph_(std::move(graph)) {}
  std::shared_ptr<const Graph> graph_;
};

/// Consecutive frames of one game, and what lasts between them. One thread uses it at a time.
/// A frame that gives no result, or fails, changes nothing but this: those of its values that report what the player
/// did are held, and count with the next frame that gives one. Only a stage that runs without a result sees it.
class Sequence {
 public:
  explicit Sequence(Pipeline pipeline);

  Result run(const Request& request);
  Result run(Value first_input);
  /// In place of run(), for a frame that could not be read: holds the values that came with it.
  void skip(const Named<Node>& values);

  /// Writes the latest value of an output that feeds the next frame, and the held values, to a file in one step.
  /// False if there is nothing to write yet.
  [[nodiscard]] bool save(const std::string& output, const std::filesystem::path& file) const;
  /// Reads such a file, so that the next frame carries on from it.
  void restore(const std::string& output, const std::filesystem::path& file);
  /// Forgets every earlier frame.
  void reset();

  /// From now on each frame gives a moment(). Throws PipelineError if no stage gives a journal entry
  /// (types/journal.hpp).
  void keep_journal();
  /// The same, and each frame is written to a file that replay() reads (replay.hpp). Copies of the sequence share the
  /// file. Throws Error if it cannot be made. If a write fails, that frame has a warning and the recording ends.
  void record(const std::filesystem::path& file);
  /// The latest frame, for a timeline (timeline.hpp). Null if it was skipped, or no journal is kept.
  [[nodiscard]] const std::shared_ptr<const Moment>& moment() const { return moment_; }

 private:
  Pipeline pipeline_;
  int frames_ = 0;
  std::shared_ptr<recording::Recorder> recorder_;
  std::shared_ptr<const Moment> moment_;
  std::vector<Value> previous_;  ///< by slot, and last the held values
};

}  // namespace mapsight
