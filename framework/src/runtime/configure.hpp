#pragma once

#include <functional>
#include <map>

#include "runtime/graph.hpp"

namespace mapsight {

/// Null if there is none.
ParameterBase* find_parameter(const Configurable& owner, std::string_view name);

/// The message for a parameter that `owner`, called `subject`, does not have.
std::string no_such_parameter(const Configurable& owner, const std::string& subject, const std::string& name);

/// Checks the mapping `values` against the parameters of `owner` and assigns them. Returns whether they were sound.
bool assign_parameters(Configurable& owner, Node values, const std::string& subject, const Location& where,
                       Findings& findings);

/// Makes a pipeline's stages with the parameters that its layers give them.
class StageMaker {
 public:
  /// `settings` maps stage to parameter to value, and wins over all in the document.
  StageMaker(const Graph& graph, Node settings, Findings& findings)
      : graph_(graph), settings_(std::move(settings)), findings_(findings) {}

  [[nodiscard]] Node parameters(const Step& step, const std::optional<std::string>& map) const;

  /// A stage that has its parameters, but is not yet prepared.
  struct Draft {
    std::shared_ptr<Stage> stage;  ///< there even with faulty parameters, for its ports' sake
    std::optional<std::string> map;
    bool sound = false;
  };

  /// Faults go to the findings.
  Draft draft(const Step& step, const std::optional<std::string>& map);

  /// Prepares a sound draft. The graph must be wired by now.
  void prepare(const Step& step, const Draft& draft);

  /// Of the stages as they were prepared under the graph's own map.
  void warn_of_cues_never_given() const;

 private:
  class StageSetup;

  /// The mappings that set its parameters, of which the last wins.
  [[nodiscard]] std::vector<const Node*> layers(const Step& step, const std::optional<std::string>& map) const;

  /// Runs a plugin's code, and makes findings of what it throws.
  void guarded(const Step& step, const std::function<void()>& work);

  const Graph& graph_;
  Node settings_;
  Findings& findings_;
  std::map<std::string, std::vector<std::string>> offered_cues_;  // by stage
  Named<Location> expected_cues_;
};

}  // namespace mapsight
