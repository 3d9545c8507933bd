#include <mapsight/harness.hpp>

#include "runtime/execute.hpp"
#include "words.hpp"

namespace mapsight {

Harness::Harness(std::string stage, std::vector<std::filesystem::path> plugin_path)
    : stage_(std::move(stage)), options_{.plugin_path = std::move(plugin_path)} {}

Harness& Harness::set(const std::string& parameter, const std::string& yaml) {
  options_.settings.push_back("stage." + parameter + '=' + yaml);
  return *this;
}

Harness& Harness::input(const std::string& port, Value value) {
  inputs_.emplace_back(port, std::move(value));
  return *this;
}

Result Harness::run() const {
  // A pipeline of the one stage, with an input for each value.
  const std::unique_ptr<Stage> stage = Loader(options_.plugin_path).stage(stage_).create();
  Document document;
  Request request;
  Node wires = Node::of_mapping({});
  for (const auto& [port, value] : inputs_) {
    const std::string name = port + '-' + std::to_string(request.inputs.size() + 1);
    document.inputs.entries.push_back({name, Node::of_text(std::string(value.type().name))});
    request.inputs.emplace_back(name, value);

    Node source = Node::of_text(name);
    const auto gathers = [&given = port](const Port* own) {
      return own->name == given && own->role == Port::Role::gather;
    };
    if (std::ranges::any_of(stage->input_ports(), gathers)) {
      Node list = wires.find(port) != nullptr ? *wires.find(port) : Node::of_list({});
      list.items.push_back(std::move(source));
      source = std::move(list);
    }
    merge(wires, Node::of_mapping({{port, source}}));
  }
  document.stages.entries.push_back({"stage", Node::of_mapping({{"use", Node::of_text(stage_)}, {"in", wires}})});
  for (const Port* port : stage->output_ports()) {
    document.outputs.entries.push_back({port->name, Node::of_text("stage." + port->name)});
  }
  const auto graph = build_graph(std::move(document), options_, Purpose::run, {});

  // A port for the previous frame's value reads its input from here.
  std::vector<Value> previous(graph->slots.size());
  for (std::size_t slot = 0; slot < inputs_.size(); ++slot) previous[slot] = inputs_[slot].second;
  Result result = execute(*graph, request, &previous);
  const auto on_loading = names_of(graph->warnings, [](const Diagnostic& warning) { return to_string(warning); });
  result.warnings.insert(result.warnings.begin(), on_loading.begin(), on_loading.end());
  return result;
}

}  // namespace mapsight
