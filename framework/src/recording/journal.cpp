#include "recording/journal.hpp"

#include <mapsight/types/image.hpp>
#include <mapsight/types/regions.hpp>
#include <mapsight/types/view.hpp>

#include "recording/sightings.hpp"
#include "words.hpp"

namespace mapsight::recording {
namespace {

bool reads_input_picture(const Graph& graph, const Step& step) {
  return std::ranges::any_of(step.wires, [&](const Wire& wire) {
    return !graph.slots[wire.slot].step && graph.slots[wire.slot].type_name == Image::type_name;
  });
}

}  // namespace

std::optional<std::size_t> journal_slot(const Graph& graph) {
  const auto found = std::ranges::find_if(
      graph.slots, [](const Slot& slot) { return slot.step && slot.type_name == JournalEntry::type_name; });
  return found != graph.slots.end() ? std::optional<std::size_t>(found - graph.slots.begin()) : std::nullopt;
}

Player::Player(const Graph& graph) {
  const std::optional<std::size_t> found = journal_slot(graph);
  if (!found)
    throw PipelineError({}, "this pipeline plays no game, so it cannot be recorded: no stage gives a journal entry");
  entry = *found;
  const std::size_t journal = graph.slots[entry].step.value_or(0);
  std::vector<std::size_t> reached{journal};
  const auto add_once = [](std::vector<std::size_t>& list, std::size_t index) {
    if (std::ranges::count(list, index) == 0) list.push_back(index);
  };
  std::vector<std::size_t> seen;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Step& step = graph.steps[reached[next]];
    for (const Port* port : step.stage->input_ports()) {
      for (const std::size_t index : step.sources[port->index]) {
        const Slot& slot = graph.slots[index];
        if (is_sighting(slot.type_name)) {
          add_once(seen, index);
        } else if (slot.step) {
          add_once(reached, *slot.step);
          if (port->role == Port::Role::previous && slot.step != journal) add_once(lasting, index);
        } else {
          throw PipelineError(step.where, "the game cannot be recorded: stage " + quote(step.name) +
                                              " needs the input " + quote(slot.label) +
                                              ", and a recording holds only views and regions");
        }
      }
    }
  }
  std::ranges::copy_if(graph.order, std::back_inserter(steps),
                       [&](std::size_t index) { return index != journal && std::ranges::count(reached, index) > 0; });
  for (const std::size_t slot : seen) {
    std::string name = graph.source_name(slot);
    while (value_under(sightings, name) != nullptr) name += '_';
    sightings.emplace_back(std::move(name), slot);
    const std::optional<std::size_t> finder = graph.slots[slot].step;
    if (finder && graph.slots[slot].type_name == Regions::type_name)
      regions_fit_input = regions_fit_input && reads_input_picture(graph, graph.steps[*finder]);
  }
}

Witness Journal::witness() const {
  Witness witness{.journal = &graph_.steps[graph_.slots[player_.entry].step.value_or(0)]};
  for (const auto& [name, slot] : player_.sightings) witness.kept.push_back(slot);
  return witness;
}

Named<Node> Journal::values(const Witness& witness) const {
  Named<Node> values;
  for (const std::size_t index : player_.steps) {
    const Step& step = graph_.steps[index];
    for (const ParameterBase* parameter : step.stage->parameters()) {
      const auto passed = std::ranges::find(witness.passed, parameter, &FrameValues::value_type::first);
      if (passed != witness.passed.end())
        values.emplace_back(step.name + '.' + parameter->field().name, passed->second);
    }
  }
  return values;
}

Moment Journal::tell(int frame, const Witness& witness, const Result& result, std::span<const Value> previous) {
  Moment moment{.frame = frame};
  const auto told = [](const std::pair<std::string, Node>& one) {
    const auto& [key, value] = one;
    return key.substr(key.find('.') + 1) + ' ' + (value.kind == Node::Kind::scalar ? value.text : to_yaml(value));
  };
  moment.values = join(names_of(values(witness), told), ", ");
  for (const auto& [name, slot] : player_.sightings) {
    if (!moment.view && witness.values[slot].is<View>()) moment.view = witness.values[slot];
  }
  for (const std::size_t slot : player_.lasting) {
    if (!moment.state && graph_.slots[slot].type->text != nullptr) moment.state = previous[slot];
  }
  JournalEntry& entry = moment.entry;
  if (const Value& given = witness.values[player_.entry]) entry = given.as<JournalEntry>();
  if (!player_.regions_fit_input) entry.shown.reset();
  if (entry.action.empty()) entry.action = result.status == Status::error ? "error" : "nothing";
  if (entry.reason.empty()) entry.reason = result.reason;

  const bool failed = result.status == Status::error;
  const std::string stop = failed ? result.reason : result.cause();
  if (std::exchange(last_stop_, stop) != stop && !stop.empty()) {
    entry.marks.push_back(failed ? Mark{Mark::Kind::failure, stop}
                                 : Mark{Mark::Kind::refusal, stop + ": " + result.reason});
  }
  return moment;
}

}  // namespace mapsight::recording
