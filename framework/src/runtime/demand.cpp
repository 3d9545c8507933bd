#include "runtime/demand.hpp"

#include "config/settings.hpp"
#include "runtime/configure.hpp"
#include "words.hpp"

namespace mapsight {

namespace {

/// For each slot, whether it can be filled only when the run has an input.
std::vector<bool> needing_input(const Graph& graph) {
  std::vector<bool> needs(graph.slots.size());
  std::fill_n(needs.begin(), graph.inputs.size(), true);
  for (const std::size_t index : graph.order) {
    const Step& step = graph.steps[index];
    const bool any = std::ranges::any_of(step.wires, [&](const Wire& wire) {
      return (wire.role == Port::Role::input || wire.role == Port::Role::gather) && needs[wire.slot];
    });
    for (const Port* port : step.stage->output_ports()) needs[step.first_output + port->index] = any;
  }
  return needs;
}

/// Follows the wires back from the wanted slots.
struct Tracer {
  const Graph& graph;
  Demand& demand;
  bool in_sequence;
  std::vector<bool> out_of_reach;  ///< by slot

  void add_reader(std::size_t slot) {
    ++demand.readers[slot];
    const std::optional<std::size_t>& index = graph.slots[slot].step;
    if (!index || demand.steps[*index]) return;
    demand.steps[*index] = true;
    for (const auto& [source, role] : graph.steps[*index].wires) {
      const bool previous = role == Port::Role::previous;
      if (previous && !in_sequence) continue;
      if (out_of_reach[source] && (previous || role == Port::Role::optional)) continue;
      if (previous) demand.carried[source] = true;
      add_reader(source);
    }
  }
};

void check_input_names(const Graph& graph, const Demand& demand, std::span<const std::string> given) {
  Findings findings;
  const auto known = names_of(graph.inputs, [](const PipelineInput& input) { return input.name; });
  for (const std::string& name : given) {
    if (std::ranges::count(known, name) == 0) {
      findings.error({}, "the pipeline has no input " + quote(name) + suggest(name, known));
    }
    if (std::ranges::count(given, name) > 1) findings.error({}, "the input " + quote(name) + " is given twice");
  }
  for (std::size_t slot = 0; slot < graph.inputs.size(); ++slot) {
    const PipelineInput& input = graph.inputs[slot];
    if (demand.readers[slot] > 0 && !input.optional && std::ranges::count(given, input.name) == 0) {
      findings.error({}, "the pipeline needs its input " + quote(input.name) + ", of type " + input.type);
    }
  }
  findings.conclude();
}

}  // namespace

Demand find_demand(const Graph& graph, const Request& request, std::span<const std::string> given, bool in_sequence) {
  Demand demand{.steps = std::vector<bool>(graph.steps.size()),
                .readers = std::vector<int>(graph.slots.size()),
                .carried = std::vector<bool>(graph.slots.size())};
  if (request.outputs.empty()) demand.outputs = graph.outputs;
  for (const std::string& name : request.outputs) demand.outputs.emplace_back(name, graph.resolve_output(name));
  if (request.files) demand.files = graph.files;

  Tracer tracer{graph, demand, in_sequence,
                given.empty() ? needing_input(graph) : std::vector<bool>(graph.slots.size())};
  for (const Named<std::size_t>* wanted : {&demand.outputs, &demand.files}) {
    for (const auto& [name, slot] : *wanted) tracer.add_reader(slot);
  }
  check_input_names(graph, demand, given);
  return demand;
}

FrameValues check_frame_values(const Graph& graph, const Named<Node>& values) {
  Node by_stage = Node::of_mapping({});
  for (const auto& [key, value] : values)
    merge(by_stage, expand_setting(graph.setting_keys(), key, value, value.where));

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
    const Node by_stage = expand_setting(graph.setting_keys(), key, value, value.where);
    if (value.is_null() || by_stage.entries.empty() || std::ranges::any_of(by_stage.entries, runs)) continue;
    warnings.push_back("the value " + quote(key) + " has no effect: it is for stage " +
                       quote(by_stage.entries.front().key) + ", which the outputs that were asked for do not need");
  }
  return warnings;
}

}  // namespace mapsight
