#include <mapsight/files.hpp>

#include "runtime/execute.hpp"
#include "runtime/saving.hpp"
#include "sdk/words.hpp"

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

}  // namespace

Pipeline Pipeline::load(const std::filesystem::path& file, const LoadOptions& options) {
  return Pipeline(load_graph(file, options, Purpose::run));
}

std::vector<Diagnostic> Pipeline::check(const std::filesystem::path& file, const LoadOptions& options) {
  return load_graph(file, options, Purpose::check)->warnings;
}

Result Pipeline::run(const Request& request) const { return execute(*graph_, request, nullptr); }
Result Pipeline::run(Value first_input) const { return run(on_first_input(*graph_, std::move(first_input))); }

const std::vector<PipelineInput>& Pipeline::inputs() const { return graph_->inputs; }
std::vector<std::string> Pipeline::outputs() const { return keys_of(graph_->outputs); }
const std::vector<std::string>& Pipeline::maps() const { return graph_->maps; }
const std::vector<Diagnostic>& Pipeline::warnings() const { return graph_->warnings; }
const std::vector<std::filesystem::path>& Pipeline::sources() const { return graph_->document.sources; }

Sequence::Sequence(Pipeline pipeline) : pipeline_(std::move(pipeline)) { reset(); }

Result Sequence::run(const Request& request) { return execute(pipeline_.graph(), request, &previous_); }
Result Sequence::run(Value first_input) { return run(on_first_input(pipeline_.graph(), std::move(first_input))); }

bool Sequence::save(const std::string& output, const std::filesystem::path& file) const {
  const Value& value = previous_[kept_slot(pipeline_.graph(), output)];
  if (value) write_file(file, json_text(value, 1) + '\n');
  return static_cast<bool>(value);
}

void Sequence::restore(const std::string& output, const std::filesystem::path& file) {
  const std::size_t slot = kept_slot(pipeline_.graph(), output);
  const Type& type = *pipeline_.graph().slots[slot].type;
  previous_[slot] = {type, type.load(read_yaml(file))};
}

void Sequence::reset() { previous_.assign(pipeline_.graph().slots.size(), {}); }

}  // namespace mapsight
