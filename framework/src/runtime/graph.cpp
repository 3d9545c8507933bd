#include "runtime/graph.hpp"

#include <mapsight/types/explainer.hpp>

#include "runtime/wiring.hpp"
#include "words.hpp"

namespace mapsight {

const Step* Graph::find_step(std::string_view name) const {
  const auto found = std::ranges::find(steps, name, &Step::name);
  return found != steps.end() ? &*found : nullptr;
}

std::vector<std::string> Graph::step_names() const {
  return names_of(steps, [](const Step& step) { return step.name; });
}

const std::string& Graph::source_name(std::size_t slot) const {
  const std::optional<std::size_t>& step = slots[slot].step;
  return step ? steps[*step].name : slots[slot].label;
}

SettingKeys Graph::setting_keys() const {
  const auto declared = [this] {
    DeclaredParameters all;
    for (const Step& step : steps) {
      std::vector<Field>& fields = all.emplace_back(step.name, std::vector<Field>{}).second;
      try {
        const std::shared_ptr<const Stage> stage = step.stage ? step.stage : step.kind.create();
        for (const ParameterBase* parameter : stage->parameters()) fields.push_back(parameter->field());
      } catch (const std::exception&) {
        continue;  // a stage that cannot be made has a fault of its own
      }
    }
    return all;
  };
  return {document.names, declared};
}

std::size_t Graph::resolve(const std::string& source, const Location& where, std::string_view type_name) const {
  const auto exact = std::ranges::find(slots, source, &Slot::label);
  if (exact != slots.end()) return exact - slots.begin();

  const std::size_t dot = source.find('.');
  const Step* step = find_step(source.substr(0, dot));
  if (step == nullptr) {
    std::vector<std::string> known = step_names();
    for (const PipelineInput& input : inputs) known.push_back(input.name);
    const std::string name = source.substr(0, dot);
    if (std::ranges::count(known, name) > 0)
      throw PipelineError(where, quote(name) + " is an input, so it has no output " + quote(source.substr(dot + 1)));
    throw PipelineError(where, "there is no stage or input " + quote(name) + suggest(name, known));
  }
  if (!step->stage) throw PipelineError(std::vector<Diagnostic>{});  // its own fault has been reported

  const std::vector<const Port*>& ports = step->stage->output_ports();
  const auto port_names = names_of(ports, [](const Port* port) { return port->name; });
  if (dot != std::string::npos) {
    const std::string port = source.substr(dot + 1);
    throw PipelineError(where,
                        "stage " + quote(step->name) + " has no output " + quote(port) + suggest(port, port_names));
  }
  if (ports.size() == 1) return step->first_output;
  if (std::ranges::count(ports, type_name, &Port::type_name) == 1) {
    return step->first_output + (*std::ranges::find(ports, type_name, &Port::type_name))->index;
  }
  const auto is_result = [](const Port* port) {
    return port->type_name != Explainer::type_name && !port->may_be_unset;
  };
  if (std::ranges::count_if(ports, is_result) == 1)
    return step->first_output + (*std::ranges::find_if(ports, is_result))->index;
  throw PipelineError(where, "say which output of stage " + quote(source) + " is meant, as " + source + ".PORT" +
                                 suggest("", port_names));
}

std::size_t Graph::resolve_output(const std::string& name) const {
  if (const std::size_t* slot = value_under(outputs, name)) return *slot;
  if (const std::size_t* slot = value_under(files, name)) return *slot;
  const Node* listed = document.outputs.find(name);  // only that of a stage which is switched off is still unmatched
  const std::size_t slot = resolve(listed != nullptr ? listed->text : name, {});
  if (const std::optional<std::size_t>& index = slots[slot].step; index && switched_off(*this, steps[*index])) {
    const std::string& stage = steps[*index].name;
    throw PipelineError({}, quote(name) + " is given only with " + stage + '.' +
                                document.stages.find(stage)->find("when")->text + "=true");
  }
  return slot;
}

}  // namespace mapsight
