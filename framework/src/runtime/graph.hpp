#pragma once

#include <mapsight/pipeline.hpp>

#include "config/settings.hpp"
#include "loader/loader.hpp"

namespace mapsight {

/// A place for one value during a run: a pipeline's input, or a stage's output.
struct Slot {
  std::string label;  ///< the input's name, or stage.port
  std::string type_name;
  const Type* type = nullptr;       ///< for a stage's output
  std::optional<std::size_t> step;  ///< the stage that fills it
  bool may_be_unset = false;        ///< an optional input of the pipeline, or an optional output of a stage
};

/// A slot that a stage reads, and the role of the port that it feeds.
struct Wire {
  std::size_t slot = 0;
  Port::Role role = Port::Role::input;
};

/// One stage of a pipeline, configured and wired.
struct Step {
  std::string name;
  Location where;
  StageKind kind;
  std::shared_ptr<const Stage> stage;             ///< null only while a faulty pipeline is being checked
  Node with;                                      ///< the parameters that any layer sets
  std::vector<std::vector<std::size_t>> sources;  ///< the slots that feed each input port
  std::vector<Wire> wires;                        ///< the same in one list, which a run walks much faster
  std::size_t first_output = 0;                   ///< its outputs have consecutive slots
  std::size_t outputs = 0;                        ///< how many
  std::string activity;                           ///< for CrashNote
};

/// A pipeline as it runs. The first slots are its inputs.
struct Graph {
  Document document;
  std::optional<std::string> map;
  Node settings;  ///< from --set: stage, then parameter
  std::vector<std::string> maps;
  std::vector<PipelineInput> inputs;
  std::vector<Slot> slots;
  std::vector<Step> steps;         ///< as declared
  std::vector<std::size_t> order;  ///< of the steps, each after its sources
  Named<std::size_t> outputs;
  Named<std::size_t> files;
  std::vector<Diagnostic> warnings;

  /// Null if there is none.
  [[nodiscard]] const Step* find_step(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> step_names() const;
  /// It needs only the steps' kinds, and lasts as long as the graph.
  [[nodiscard]] SettingKeys setting_keys() const;

  /// The name of the stage that fills a slot, or of the input that it is.
  [[nodiscard]] const std::string& source_name(std::size_t slot) const;

  /// The slot that a source's name stands for. A bare stage gives its one output, or its one of type `type_name`.
  /// Throws PipelineError.
  [[nodiscard]] std::size_t resolve(const std::string& source, const Location& where,
                                    std::string_view type_name = {}) const;

  /// The slot of an output, a file or any source. Throws PipelineError.
  [[nodiscard]] std::size_t resolve_output(const std::string& name) const;
};

enum class Purpose {
  run,
  check  ///< accepts a fragment, and prepares the stages under every map
};

/// Throws PipelineError with every fault, those already in `findings` too.
std::shared_ptr<const Graph> build_graph(Document document, const LoadOptions& options, Purpose purpose,
                                         Findings findings);

/// The same, from a file or a shipped pipeline's name.
std::shared_ptr<const Graph> load_graph(const std::filesystem::path& file, const LoadOptions& options, Purpose purpose);

}  // namespace mapsight
