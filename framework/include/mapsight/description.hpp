#pragma once

#include <mapsight/installation.hpp>
#include <mapsight/pipeline.hpp>

namespace mapsight {

/// Where a value comes from: one of the pipeline's inputs, or a stage's output.
struct ValueSource {
  std::string name;  ///< the input's, or stage.port
  bool is_input = false;
  std::size_t index = 0;  ///< among `stages`, or among `inputs` followed by `needs`
};

/// What feeds one input port of a stage.
struct PortDescription {
  std::string name;
  Port::Role role;
  std::vector<ValueSource> sources;
  std::optional<Location> where;  ///< of its entry under `in`, if it has one
};

struct ParameterDescription {
  Field field;
  bool is_default = true;
  Node value;  ///< each part's `where` is the place that set it last. A mapping that is set holds only the keys set
};

struct StageDescription {
  std::string name;
  StageKind kind;
  Node written;  ///< its entry under `stages`
  std::vector<PortDescription> inputs;
  std::vector<ParameterDescription> parameters;

  /// Throws PipelineError, placed at `where`, if there is none.
  [[nodiscard]] const ParameterDescription& parameter(const std::string& key, const Location& where = {}) const;
};

/// A copy of what a pipeline holds once its files, its map and its settings are applied.
struct PipelineDescription {
  std::optional<std::string> map;
  /// These sections of the file, as mappings. `needs` holds only those that nothing meets.
  Node inputs, needs, names, outputs, files, maps;
  std::vector<StageDescription> stages;  ///< as declared
  std::vector<std::size_t> order;        ///< in which they run
  Named<ValueSource> output_sources;     ///< without those of stages that are switched off
  std::vector<Diagnostic> warnings;

  /// Throws PipelineError, placed at `where`, if there is none.
  [[nodiscard]] const StageDescription& stage(const std::string& name, const Location& where = {}) const;

  /// What a setting of a short name or `stage.parameter[.key...]` stands for, as a mapping of stage to parameter to
  /// value. Throws PipelineError for an unknown short name.
  [[nodiscard]] Node expand(const std::string& key, const Node& value, const Location& where = {}) const;
};

}  // namespace mapsight
