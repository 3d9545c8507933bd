#include "runtime/frame_values.hpp"

#include "config/settings.hpp"
#include "runtime/configure.hpp"

namespace mapsight {

FrameValues check_frame_values(const Graph& graph, const Named<Node>& values) {
  Node by_stage = Node::of_mapping({});
  for (const auto& [key, value] : values) merge(by_stage, expand_setting(graph.document, key, value, value.where));

  FrameValues checked;
  Findings findings;
  for (const auto& [stage, parameters, where] : by_stage.entries) {
    const Step* step = graph.find_step(stage);
    if (step == nullptr)
      throw PipelineError(where, "there is no stage " + quote(stage) + suggest(stage, graph.step_names()));
    const std::string subject = "stage " + quote(stage);
    for (const Node::Entry& given : parameters.entries) {
      const ParameterBase* parameter = find_parameter(*step->stage, given.key);
      if (parameter == nullptr) {
        findings.error(where, no_such_parameter(*step->stage, subject, given.key));
      } else if (!parameter->per_frame()) {
        findings.error(where, quote(given.key) + " of " + subject +
                                  " cannot change with each frame; set it when the pipeline is loaded");
      } else {
        findings.add(check_shape(given.value, parameter->field().shape, quote(given.key) + " of " + subject));
        checked.emplace_back(parameter, given.value);
      }
    }
  }
  findings.conclude();
  return checked;
}

std::vector<std::string> unread_frame_values(const Graph& graph, const Named<Node>& values,
                                             const std::vector<bool>& running) {
  const auto runs = [&](const Node::Entry& stage) { return running[graph.find_step(stage.key) - graph.steps.data()]; };
  std::vector<std::string> warnings;
  for (const auto& [key, value] : values) {
    const Node by_stage = expand_setting(graph.document, key, value, value.where);
    if (value.is_null() || by_stage.entries.empty() || std::ranges::any_of(by_stage.entries, runs)) continue;
    warnings.push_back("the value " + quote(key) + " has no effect: it is for stage " +
                       quote(by_stage.entries.front().key) + ", which the outputs that were asked for do not need");
  }
  return warnings;
}

}  // namespace mapsight
