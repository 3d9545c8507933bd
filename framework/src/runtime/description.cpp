#include <mapsight/description.hpp>

#include "config/settings.hpp"
#include "runtime/graph.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

ValueSource source_of(const Graph& graph, std::size_t index) {
  const Slot& slot = graph.slots[index];
  return {slot.label, !slot.step, slot.step.value_or(index)};
}

StageDescription description_of(const Graph& graph, const Step& step) {
  StageDescription stage{step.name, step.kind, *graph.document.stages.find(step.name)};
  const Node* wires = stage.written.find("in");
  for (const Port* port : step.stage->input_ports()) {
    PortDescription& input = stage.inputs.emplace_back(PortDescription{port->name, port->role});
    for (const std::size_t slot : step.sources[port->index]) input.sources.push_back(source_of(graph, slot));
    if (const Node* wire = wires != nullptr ? wires->find(port->name) : nullptr) input.where = wire->where;
  }
  for (const ParameterBase* parameter : step.stage->parameters()) {
    const Field& field = parameter->field();
    const Node* set = step.with.find(field.name);
    stage.parameters.push_back({field, set == nullptr, set != nullptr ? *set : field.fallback.value_or(Node{})});
  }
  return stage;
}

/// Throws `absent`, with the name and those near it, if no item has the name.
const auto& item_named(const auto& items, auto name_of, const std::string& name, const Location& where,
                       const std::string& absent) {
  const auto found = std::ranges::find(items, name, name_of);
  if (found == items.end()) throw PipelineError(where, absent + quote(name) + suggest(name, names_of(items, name_of)));
  return *found;
}

}  // namespace

PipelineDescription Pipeline::description() const {
  const Document& file = graph_->document;
  PipelineDescription all{graph_->map, file.inputs, file.needs, file.names, file.outputs, file.files, file.maps};
  std::erase_if(all.needs.entries, [&](const Node::Entry& need) { return file.supplies(need.key); });
  for (const Step& step : graph_->steps) all.stages.push_back(description_of(*graph_, step));
  all.order = graph_->order;
  for (const auto& [name, slot] : graph_->outputs) all.output_sources.emplace_back(name, source_of(*graph_, slot));
  all.warnings = graph_->warnings;
  return all;
}

PipelineDescription Pipeline::describe(const std::filesystem::path& file, const LoadOptions& options) {
  return Pipeline(load_graph(file, options, Purpose::check)).description();
}

const ParameterDescription& StageDescription::parameter(const std::string& key, const Location& where) const {
  const auto name_of = [](const ParameterDescription& one) { return one.field.name; };
  return item_named(parameters, name_of, key, where, "stage " + quote(name) + " has no parameter ");
}

const StageDescription& PipelineDescription::stage(const std::string& name, const Location& where) const {
  const auto name_of = [](const StageDescription& one) { return one.name; };
  return item_named(stages, name_of, name, where, "there is no stage ");
}

Node PipelineDescription::expand(const std::string& key, const Node& value, const Location& where) const {
  const auto declared = [this] {
    DeclaredParameters all;
    for (const StageDescription& one : stages) {
      std::vector<Field>& fields = all.emplace_back(one.name, std::vector<Field>{}).second;
      std::ranges::transform(one.parameters, std::back_inserter(fields), &ParameterDescription::field);
    }
    return all;
  };
  return expand_setting({names, declared}, key, value, where);
}

}  // namespace mapsight
