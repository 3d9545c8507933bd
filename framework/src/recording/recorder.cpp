#include "recording/recorder.hpp"

#include <mapsight/html.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>

#include "config/read_json.hpp"
#include "recording/keys.hpp"
#include "recording/sightings.hpp"
#include "words.hpp"

namespace mapsight::recording {
namespace {

/// The entries of a mapping by stage that are the player's.
Json of_player(const Node& by_stage, const Json& stages) {
  Json own = Json::object();
  for (const Node::Entry& stage : by_stage.entries) {
    if (stages.contains(stage.key)) own[stage.key] = to_json_value(stage.value);
  }
  return own;
}

Json stage_json(const Graph& graph, const Player& player, const Step& step) {
  const auto name_of = [&](std::size_t slot) {
    const auto seen = std::ranges::find(player.sightings, slot, &Named<std::size_t>::value_type::second);
    return seen != player.sightings.end() ? seen->first : graph.slots[slot].label;
  };
  Json wires = Json::object();
  for (const Port* port : step.stage->input_ports()) {
    const std::vector<std::string> sources = names_of(step.sources[port->index], name_of);
    if (!sources.empty()) wires[port->name] = port->role == Port::Role::gather ? Json(sources) : Json(sources.front());
  }
  const Node* with = graph.document.stages.find(step.name)->find("with");
  return {{"use", step.kind.name}, {"in", wires}, {"with", with != nullptr ? to_json_value(*with) : Json()}};
}

/// The player as a pipeline of its own. It has no path, which might hold a user's name.
Json header_of(const Graph& graph, const Journal& journal) {
  const Player& player = journal.player();
  Json inputs = Json::object();
  for (const auto& [name, slot] : player.sightings)
    inputs[name] = {{"type", graph.slots[slot].type_name}, {"optional", graph.slots[slot].may_be_unset}};
  Json stages = Json::object();
  for (const std::size_t step : player.steps)
    stages[graph.steps[step].name] = stage_json(graph, player, graph.steps[step]);
  const Step& last = *journal.witness().journal;
  stages[last.name] = stage_json(graph, player, last);
  Json maps = Json::object();  // all, since a stage may weigh the chosen one against the others
  for (const Node::Entry& map : graph.document.maps.entries) maps[map.key] = of_player(map.value, stages);
  return {{format_key, format},
          {"version", MAPSIGHT_VERSION},
          {"pipeline", graph.document.sources.back().filename().string()},
          {"map", graph.map ? Json(*graph.map) : Json()},
          {"settings", of_player(graph.settings, stages)},
          {"inputs", inputs},
          {"stages", stages},
          {"maps", maps}};
}

/// The places at which other stages than the player's stopped the frame.
Json::array_t stops_json(const Witness& witness, const Result& result, const std::vector<std::string>& playing) {
  Json::array_t stops;
  std::string after;
  for (const StageRun& stage : result.stages) {
    const auto stop = std::ranges::find(witness.stops, stage.name, &Stop::stage);
    if (std::ranges::count(playing, stage.name) > 0) {
      after = stage.name;
    } else if (stop != witness.stops.end()) {
      // An error's own words may name a user's folders.
      Json& json = stops.emplace_back(
          Json{{"cause", stop->status == Status::error ? Json() : Json(stop->cause)},
               {"reason", stop->status == Status::error ? "stage " + quote(stage.name) + " failed" : stop->reason}});
      if (!after.empty()) json["after"] = after;
    }
  }
  return stops;
}

}  // namespace

void Recorder::write_to(const std::filesystem::path& file) {
  file_.emplace(file, json_text(header_of(*graph_, journal_)));
  state_.assign(journal_.player().lasting.size(), {});
  album_ = {};
  earlier_frames_ = 0;
}

std::vector<Value> Recorder::lasting(const std::vector<Value>& previous) const {
  std::vector<Value> state;
  for (const std::size_t slot : journal_.player().lasting) state.push_back(previous[slot]);
  return state;
}

void Recorder::begin(LogWriter& file, int frame, const std::vector<Value>& state, Result& result) {
  const bool goes_on = std::ranges::any_of(state, [](const Value& value) { return static_cast<bool>(value); });
  if (const std::optional<History> history = file.begin(goes_on)) {
    earlier_frames_ = std::max(0, history->last_frame() - (frame - 1));
    album_ = history->album();
    if (!history->damage().empty())
      result.warnings.push_back("the recording starts anew, without its earlier frames: " + history->damage());
  }
}

void Recorder::write_state(LogWriter& file, const std::vector<Value>& state) const {
  const bool new_part = file.turn_over();
  // It has changed between frames if the sequence was reset or restored, or an earlier copy of it goes on.
  const bool changed = !std::ranges::equal(state, state_, {}, &Value::data, &Value::data);
  if (!new_part && !changed) return;
  Json line;
  Json& values = line[changed ? "state" : "checkpoint"] = Json::object();
  for (std::size_t i = 0; i < state.size(); ++i) {
    if (state[i]) to_json(values[graph_->slots[journal_.player().lasting[i]].label], state[i]);
  }
  file.add(json_text(line));
}

std::string Recorder::frame_line(const Moment& moment, const Witness& witness, const Result& result) const {
  const Player& player = journal_.player();
  const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
  Json line = Json::object();
  line.get_ref<Json::object_t&>().reserve(8);  // or else growing would copy the values
  line["frame"] = moment.frame;
  line["clock"] = rounded(now.count(), 3);
  line["action"] = moment.entry.action;
  line["reason"] = result.status == Status::error ? "" : moment.entry.reason;
  for (const auto& [key, value] : journal_.values(witness)) line["values"][key] = to_json_value(value);
  for (const std::size_t step : player.steps) {
    if (!witness.demanded[step]) line["left_out"].push_back(graph_->steps[step].name);
  }
  const auto playing = names_of(player.steps, [&](std::size_t step) { return graph_->steps[step].name; });
  if (Json::array_t stops = stops_json(witness, result, playing); !stops.empty()) line["stops"] = std::move(stops);
  Json& seen = line["seen"] = Json::object();
  seen.get_ref<Json::object_t&>().reserve(player.sightings.size());
  for (const auto& [name, slot] : player.sightings) {
    if (witness.values[slot]) seen[name] = write_sighting(witness.values[slot]);
  }
  return json_text(line);
}

std::pair<Result, Moment> Recorder::run(int frame, const Request& request, std::vector<Value>& previous,
                                        const FrameValues& held) {
  const std::vector<Value> before = lasting(previous);
  Witness witness = journal_.witness();
  Result result = execute(*graph_, request, &previous, held, &witness);
  Moment moment = journal_.tell(frame, witness, result, previous);
  if (!file_) return {std::move(result), std::move(moment)};
  try {
    begin(*file_, frame, before, result);
    moment.frame += std::min(earlier_frames_, std::numeric_limits<int>::max() - frame);
    write_state(*file_, before);
    state_ = lasting(previous);
    file_->add(frame_line(moment, witness, result));
    if (const Image* screenshot = backdrop_of(request.inputs)) {
      for (const auto& [number, jpeg] : album_.choose(moment, *screenshot))
        file_->add(R"({"picture":)" + std::to_string(number) + R"(,"jpeg":")" + base64(jpeg) + "\"}");
    }
    file_->flush();
  } catch (const std::exception& fault) {
    result.warnings.push_back("the recording ends before this frame, and the game goes on: " +
                              std::string(fault.what()));
    file_.reset();
  }
  return {std::move(result), std::move(moment)};
}

}  // namespace mapsight::recording
