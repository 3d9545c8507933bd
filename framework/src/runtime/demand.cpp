#include "runtime/demand.hpp"

#include "sdk/words.hpp"

namespace mapsight {
namespace {

void add_reader(const Graph& graph, Demand& demand, std::size_t slot, bool in_sequence) {
  ++demand.readers[slot];
  const std::optional<std::size_t>& index = graph.slots[slot].step;
  if (!index || demand.steps[*index]) return;
  demand.steps[*index] = true;
  const Step& step = graph.steps[*index];
  for (const Port* port : step.stage->input_ports()) {
    const bool previous = port->role == Port::Role::previous;
    if (previous && !in_sequence) continue;
    for (const std::size_t source : step.sources[port->index]) {
      if (previous) demand.carried[source] = true;
      add_reader(graph, demand, source, in_sequence);
    }
  }
}

}  // namespace

Demand find_demand(const Graph& graph, const Request& request, bool in_sequence) {
  Demand demand{.steps = std::vector<bool>(graph.steps.size()),
                .readers = std::vector<int>(graph.slots.size()),
                .carried = std::vector<bool>(graph.slots.size())};
  if (request.outputs.empty()) demand.outputs = graph.outputs;
  for (const std::string& name : request.outputs) demand.outputs.emplace_back(name, graph.resolve_output(name));
  if (request.files) demand.files = graph.files;
  for (const Named<std::size_t>* wanted : {&demand.outputs, &demand.files}) {
    for (const auto& [name, slot] : *wanted) add_reader(graph, demand, slot, in_sequence);
  }
  return demand;
}

void check_input_names(const Graph& graph, const Demand& demand, std::span<const std::string> given) {
  Findings findings;
  const auto known = names_of(graph.inputs, [](const PipelineInput& input) { return input.name; });
  for (const std::string& name : given) {
    if (std::ranges::count(known, name) == 0)
      findings.error({}, "the pipeline has no input " + quote(name) + suggest(name, known));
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

}  // namespace mapsight
