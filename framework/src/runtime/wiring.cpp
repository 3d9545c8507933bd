#include "runtime/wiring.hpp"

#include <mapsight/types/journal.hpp>

#include "runtime/configure.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

using Role = Port::Role;

/// The steps whose outputs of the same frame a step reads.
std::vector<std::size_t> feeders(const Graph& graph, const Step& step) {
  std::vector<std::size_t> found;
  for (const auto& [slot, role] : step.wires) {
    if (const auto& feeder = graph.slots[slot].step; feeder && role != Role::previous) found.push_back(*feeder);
  }
  return found;
}

void add_wire(Step& step, const Port& port, std::size_t slot) {
  step.sources[port.index].push_back(slot);
  step.wires.push_back({slot, port.role});
}

/// For each step, whether it is `origin` or depends on it.
std::vector<bool> downstream_of(const Graph& graph, std::size_t origin) {
  std::vector<bool> reached(graph.steps.size());
  reached[origin] = true;
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t i = 0; i < reached.size(); ++i) {
      if (!reached[i] &&
          std::ranges::any_of(feeders(graph, graph.steps[i]), [&](std::size_t j) { return reached[j]; })) {
        reached[i] = grew = true;
      }
    }
  }
  return reached;
}

bool from_switched_off(const Graph& graph, std::size_t slot) {
  const std::optional<std::size_t>& step = graph.slots[slot].step;
  return step && switched_off(graph, graph.steps[*step]);
}

void check_switch(const Graph& graph, const Step& step, Findings& findings) {
  const Node* when = graph.document.stages.find(step.name)->find("when");
  if (when == nullptr || when->is_null()) return;
  const ParameterBase* parameter = find_parameter(*step.stage, when->text);
  if (parameter == nullptr) {
    findings.error(when->where, no_such_parameter(*step.stage, "stage " + quote(step.name), when->text));
  } else if (parameter->field().shape.kind != Shape::Kind::boolean || parameter->per_frame()) {
    findings.error(when->where, "\"when\" takes a parameter that is true or false for the whole run, which " +
                                    quote(when->text) + " is not");
  }
}

class Wiring {
 public:
  Wiring(Graph& graph, Findings& findings) : graph_(graph), findings_(findings), visits_(graph.steps.size()) {}

  void connect(Step& step) {
    const std::vector<const Port*>& ports = step.stage->input_ports();
    const auto port_names = names_of(ports, [](const Port* port) { return port->name; });
    for (const Node::Entry& wire : wires(step).entries) {
      if (std::ranges::count(port_names, wire.key) > 0) continue;
      findings_.error(wire.where,
                      "stage " + quote(step.name) + " has no input " + quote(wire.key) + suggest(wire.key, port_names));
    }
    step.sources.resize(ports.size());
    check_switch(graph_, step, findings_);
    if (switched_off(graph_, step)) return;
    for (const Port* port : ports) {
      if (const Node* wire = wire_to(step, *port)) {
        for (const Node& source : port->role == Role::gather ? one_or_many(*wire) : std::span(wire, 1)) {
          connect(step, *port, source);
        }
      } else if (port->role == Role::input) {
        findings_.error(step.where,
                        describe(step, *port) + " is not wired; give it a source under \"in\"" + offer(step, *port));
      }
    }
  }

  /// An unwired gathering port takes every output of its type that does not depend on it.
  void gather(std::size_t index) {
    Step& step = graph_.steps[index];
    for (const Port* port : step.stage->input_ports()) {
      if (port->role != Role::gather || wire_to(step, *port) != nullptr) continue;
      const std::vector<bool> later = downstream_of(graph_, index);
      for (std::size_t i = 0; i < graph_.slots.size(); ++i) {
        const Slot& slot = graph_.slots[i];
        if (slot.step && !slot.may_be_unset && !later[*slot.step] && slot.type_name == port->type_name &&
            !from_switched_off(graph_, i))
          add_wire(step, *port, i);
      }
    }
  }

  /// Appends a step to the order after all that feed it.
  void schedule(std::size_t index) {
    if (visits_[index] == Visit::done) return;
    const Step& step = graph_.steps[index];
    if (visits_[index] == Visit::open) {
      const std::span cycle(std::ranges::find(trail_, step.name), trail_.end());
      findings_.error(step.where, "these stages form a cycle: " + join(cycle, " needs ") + " needs " + step.name +
                                      "; only a port for the previous frame's value may lead back");
      return;
    }
    visits_[index] = Visit::open;
    trail_.push_back(step.name);
    for (const std::size_t feeder : feeders(graph_, step)) schedule(feeder);
    trail_.pop_back();
    visits_[index] = Visit::done;
    graph_.order.push_back(index);
  }

  std::optional<std::size_t> resolve(const Node& source, std::string_view type_name = {}) {
    try {
      if (source.kind != Node::Kind::scalar)
        throw PipelineError(source.where, "a source is one name: an input, a stage, or stage.port");
      return graph_.resolve(source.text, source.where, type_name);
    } catch (const PipelineError& fault) {
      findings_.add(fault.faults());
      return std::nullopt;
    }
  }

 private:
  enum class Visit { none, open, done };

  [[nodiscard]] const Node& wires(const Step& step) const {
    static const Node none;
    const Node* found = graph_.document.stages.find(step.name)->find("in");
    return found != nullptr ? *found : none;
  }

  [[nodiscard]] const Node* wire_to(const Step& step, const Port& port) const {
    const Node* wire = wires(step).find(port.name);
    return wire != nullptr && !wire->is_null() ? wire : nullptr;
  }

  static std::string describe(const Step& step, const Port& port) {
    return "input " + quote(port.name) + " of stage " + quote(step.name);
  }

  /// The end of a message: the sources that would fit a port.
  [[nodiscard]] std::string offer(const Step& step, const Port& port) const {
    std::vector<std::string> fitting;
    for (const Slot& slot : graph_.slots) {
      if (slot.type_name == port.type_name && !slot.label.starts_with(step.name + '.')) fitting.push_back(slot.label);
    }
    return fitting.empty() ? "; nothing here gives the type " + std::string(port.type_name) : suggest("", fitting);
  }

  /// A journal only tells of the other stages, so it is no reason to keep one.
  [[nodiscard]] bool tells_of_removed_stage(const Step& step, const Node& source) const {
    const bool journal = std::ranges::count(step.stage->output_ports(), JournalEntry::type_name, &Port::type_name) > 0;
    return journal && graph_.find_step(source.text.substr(0, source.text.find('.'))) == nullptr &&
           std::ranges::count(graph_.slots, source.text, &Slot::label) == 0;
  }

  void connect(Step& step, const Port& port, const Node& source) {
    if (port.role != Role::input && tells_of_removed_stage(step, source)) return;
    const std::optional<std::size_t> index = resolve(source, port.type_name);
    if (!index) return;
    const Slot& slot = graph_.slots[*index];
    if (slot.type_name != port.type_name) {
      findings_.error(source.where, describe(step, port) + " takes the type " + std::string(port.type_name) + ", but " +
                                        quote(source.text) + " gives " + slot.type_name + offer(step, port));
    } else if (slot.may_be_unset && (port.role == Role::input || port.role == Role::gather)) {
      findings_.error(source.where,
                      describe(step, port) + " always needs a value, but " + quote(source.text) + " is optional");
    } else if (!from_switched_off(graph_, *index)) {
      add_wire(step, port, *index);
    } else if (port.role == Role::input) {
      findings_.error(source.where, describe(step, port) + " always needs a value, but " + quote(source.text) +
                                        " is switched off by its \"when\"");
    }
  }

  Graph& graph_;
  Findings& findings_;
  std::vector<Visit> visits_;
  std::vector<std::string> trail_;
};

}  // namespace

bool switched_off(const Graph& graph, const Step& step) {
  const Node* when = graph.document.stages.find(step.name)->find("when");
  const ParameterBase* parameter = when != nullptr && step.stage ? find_parameter(*step.stage, when->text) : nullptr;
  if (parameter == nullptr) return false;
  const Node* set = step.with.find(when->text);
  return (set != nullptr ? *set : parameter->field().fallback.value_or(Node{})).boolean() == false;
}

void wire(Graph& graph, Findings& findings) {
  Wiring wiring(graph, findings);
  for (Step& step : graph.steps) {
    if (step.stage) wiring.connect(step);
  }
  for (std::size_t i = 0; i < graph.steps.size(); ++i) {
    if (graph.steps[i].stage) wiring.gather(i);
  }
  for (std::size_t i = 0; i < graph.steps.size(); ++i) wiring.schedule(i);

  for (const Node::Entry& output : graph.document.outputs.entries) {
    const auto slot = wiring.resolve(output.value);
    if (slot && !from_switched_off(graph, *slot)) graph.outputs.emplace_back(output.key, *slot);
  }
  for (const Node::Entry& file : graph.document.files.entries) {
    const auto slot = wiring.resolve(file.value);
    if (!slot || from_switched_off(graph, *slot)) continue;
    if (const auto fault = fault_in_file_name(file.key, graph.slots[*slot].type)) findings.error(file.where, *fault);
    graph.files.emplace_back(file.key, *slot);
  }
}

}  // namespace mapsight
