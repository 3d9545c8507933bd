#include <mapsight/files.hpp>
#include <mapsight/saving.hpp>
#include <mapsight/types/view.hpp>
#include <nlohmann/json.hpp>

#include "recording/recorder.hpp"
#include "runtime/execute.hpp"
#include "runtime/held_values.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

Request on_first_input(const Graph& graph, Value value) {
  if (graph.inputs.empty()) throw PipelineError({}, "the pipeline takes no input");
  return {.inputs = {{graph.inputs.front().name, std::move(value)}}};
}

/// The slot of an output that a sequence can save and restore.
std::size_t kept_slot(const Graph& graph, const std::string& output) {
  const std::size_t slot = graph.resolve_output(output);
  const auto feeds_back = [&](const Step& step) {
    return std::ranges::any_of(step.stage->input_ports(), [&](const Port* port) {
      return port->role == Port::Role::previous && std::ranges::count(step.sources[port->index], slot) > 0;
    });
  };
  if (std::ranges::none_of(graph.steps, feeds_back)) {
    throw PipelineError({},
                        quote(output) + " does not last from frame to frame in this pipeline, so it cannot be kept");
  }
  if (graph.slots[slot].type == nullptr || graph.slots[slot].type->load == nullptr) {
    throw PipelineError(
        {}, quote(output) + " is of type " + graph.slots[slot].type_name + ", which cannot be kept in a file");
  }
  return slot;
}

/// The key of a kept file that holds, by `stage.port`, what the stages that read the output remember.
constexpr const char* kept_with = "kept_with";
/// The key under that one for the held values.
constexpr const char* held_key = "held";

/// The slots that may stand under that key.
std::vector<std::size_t> companions_of(const Graph& graph, std::size_t kept) {
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; slot < graph.slots.size(); ++slot) {
    const Slot& one = graph.slots[slot];
    if (!one.step || one.step == graph.slots[kept].step || one.type->load == nullptr) continue;
    const auto reads_it = [&](const std::vector<std::size_t>& port) { return std::ranges::count(port, kept) > 0; };
    if (std::ranges::any_of(graph.steps[*one.step].sources, reads_it)) slots.push_back(slot);
  }
  return slots;
}

}  // namespace

Pipeline Pipeline::load(const std::filesystem::path& file, const LoadOptions& options) {
  return Pipeline(load_graph(file, options, Purpose::run));
}

std::vector<Diagnostic> Pipeline::check(const std::filesystem::path& file, const LoadOptions& options) {
  return load_graph(file, options, Purpose::check)->warnings;
}

Preview Pipeline::preview(const Request& request, std::span<const std::string> given, bool in_sequence) const {
  const Demand demand = find_demand(*graph_, request, given, in_sequence);
  Preview preview{.computes_nothing = demand.outputs.empty() && demand.files.empty()};
  for (std::size_t index = 0; index < graph_->slots.size(); ++index) {
    const Slot& slot = graph_->slots[index];  // a type that can be read back from its JSON holds no pixels
    const bool plain = slot.type_name == Lattice::type_name || slot.type_name == View::type_name ||
                       (slot.type != nullptr && slot.type->load != nullptr);
    if (demand.carried[index] && !plain) preview.keeps_pixels = true;
  }
  return preview;
}

Result Pipeline::run(const Request& request) const { return execute(*graph_, request, nullptr); }
Result Pipeline::run(Value first_input) const { return run(on_first_input(*graph_, std::move(first_input))); }

const std::vector<PipelineInput>& Pipeline::inputs() const { return graph_->inputs; }
std::vector<std::string> Pipeline::outputs() const { return keys_of(graph_->outputs); }
std::vector<std::string> Pipeline::files() const { return keys_of(graph_->files); }
const Type* Pipeline::output_type(const std::string& name) const {
  return graph_->slots[graph_->resolve_output(name)].type;
}
const std::vector<std::string>& Pipeline::maps() const { return graph_->maps; }
const std::vector<Diagnostic>& Pipeline::warnings() const { return graph_->warnings; }
const std::vector<std::filesystem::path>& Pipeline::sources() const { return graph_->document.sources; }

bool Pipeline::plays() const {
  const auto goes_on = [&](const std::pair<std::string, std::size_t>& output) {
    const std::optional<std::size_t>& step = graph_->slots[output.second].step;
    return step && graph_->steps[*step].stage->runs_without_result();
  };
  return recording::journal_slot(*graph_) && std::ranges::any_of(graph_->outputs, goes_on);
}

Sequence::Sequence(Pipeline pipeline) : pipeline_(std::move(pipeline)) { reset(); }

void Sequence::keep_journal() {
  if (!recorder_) recorder_ = std::make_shared<recording::Recorder>(pipeline_.graph_);
}

void Sequence::record(const std::filesystem::path& file) {
  keep_journal();
  recorder_->write_to(file);
}

void Sequence::skip(const Named<Node>& values) {
  if (frames_ < std::numeric_limits<int>::max()) ++frames_;
  moment_.reset();
  HeldValues held = previous_.back().as<HeldValues>();
  held.add(*pipeline_.graph_, values);
  previous_.back() = Value::of(std::move(held));
}

Result Sequence::run(const Request& request) {
  const Graph& graph = *pipeline_.graph_;
  const Value earlier = previous_.back();
  skip(request.values);  // first, since the frame may throw
  HeldValues held = previous_.back().as<HeldValues>();
  Result result;
  if (recorder_) {
    const auto moment = std::make_shared<Moment>();
    std::tie(result, *moment) = recorder_->run(frames_, request, previous_, held.totals());
    moment_ = moment;
  } else {
    result = execute(graph, request, &previous_, held.totals());
  }

  const auto taken_in = [&](const HeldValues::Report& report) {
    return std::ranges::count(result.stages, report.step->name, &StageRun::name) > 0;
  };
  const auto stopped_it = [&](const HeldValues::Report& report) { return report.step->name == result.stopped_at; };
  if (result.status == Status::ok) {
    held = earlier.as<HeldValues>();  // only those whose stage did not run wait on
    std::erase_if(held.reports, taken_in);
  } else if (result.status == Status::error && std::ranges::any_of(held.reports, stopped_it)) {
    held.drop_refused([&](const FrameValues& values) {
      std::vector<Value> trial = previous_;
      return execute(graph, request, &trial, values).stopped_at != result.stopped_at;
    });
  }
  previous_.back() = Value::of(std::move(held));
  return result;
}

Result Sequence::run(Value first_input) { return run(on_first_input(*pipeline_.graph_, std::move(first_input))); }

bool Sequence::save(const std::string& output, const std::filesystem::path& file) const {
  const Graph& graph = *pipeline_.graph_;
  const std::size_t kept = kept_slot(graph, output);
  const auto& held = previous_.back().as<HeldValues>();
  if (!previous_[kept] && held.reports.empty()) return false;
  Json json;
  if (previous_[kept]) to_json(json, previous_[kept]);
  if (!held.reports.empty() && (json.is_object() || json.is_null())) to_json(json[kept_with][held_key], held);
  for (const std::size_t slot : companions_of(graph, kept)) {
    if (previous_[slot] && json.is_object()) to_json(json[kept_with][graph.slots[slot].label], previous_[slot]);
  }
  write_file(file, json_text(json, 1) + '\n');
  return true;
}

void Sequence::restore(const std::string& output, const std::filesystem::path& file) {
  const Graph& graph = *pipeline_.graph_;
  const std::size_t kept = kept_slot(graph, output);
  Node written = read_yaml(file);
  const Node companions = written.find(kept_with) != nullptr ? *written.find(kept_with) : Node{};
  std::erase_if(written.entries, [](const Node::Entry& entry) { return entry.key == kept_with; });

  std::vector<Value> restored = previous_;  // so that a damaged file changes nothing
  const auto load = [&](std::size_t slot, const Node& node) {
    restored[slot] = {*graph.slots[slot].type, graph.slots[slot].type->load(node)};
  };
  const Node* held = companions.find(held_key);
  restored.back() = Value::of(held != nullptr ? read_held_values(graph, *held) : HeldValues{});
  restored[kept] = {};
  if (held == nullptr || !written.entries.empty()) load(kept, written);  // values can be held before any result
  for (const std::size_t slot : companions_of(graph, kept)) {
    const Node* node = companions.find(graph.slots[slot].label);
    restored[slot] = {};
    if (node != nullptr) load(slot, *node);
  }
  previous_ = std::move(restored);
}

void Sequence::reset() {
  previous_.assign(pipeline_.graph_->slots.size(), {});
  previous_.push_back(Value::of(HeldValues{}));
}

}  // namespace mapsight
