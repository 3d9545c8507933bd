#pragma once

#include "runtime/graph.hpp"

namespace mapsight {

/// Null if there is none.
ParameterBase* find_parameter(const Configurable& owner, std::string_view name);

/// The message for a parameter that `owner`, called `subject`, does not have.
std::string no_such_parameter(const Configurable& owner, const std::string& subject, const std::string& name);

/// Checks the mapping `values` against the parameters of `owner` and assigns them. Returns the faults.
std::vector<Diagnostic> assign_parameters(Configurable& owner, const Node& values, const std::string& subject,
                                          const Location& where);

/// Makes a pipeline's stages with the parameters that its layers give them.
class StageMaker {
 public:
  /// `settings` maps stage to parameter to value, and wins over all in the document.
  StageMaker(const Document& document, Node settings, Findings& findings)
      : document_(document), settings_(std::move(settings)), findings_(findings) {}

  [[nodiscard]] Node parameters(const Step& step, const std::optional<std::string>& map) const;

  /// Faults go to the findings. A stage with faulty parameters is still returned, unprepared, for its ports' sake.
  std::shared_ptr<const Stage> make(const Step& step, const std::optional<std::string>& map, bool prepare = true);

 private:
  class StageSetup;

  const Document& document_;
  Node settings_;
  Findings& findings_;
};

}  // namespace mapsight
