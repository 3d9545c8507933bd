// From a document to a checked graph.

#include <mapsight/limits.hpp>
#include <mapsight/record.hpp>

#include "config/settings.hpp"
#include "runtime/configure.hpp"
#include "runtime/inputs.hpp"
#include "runtime/wiring.hpp"
#include "words.hpp"

namespace mapsight {

void describe(Record<PipelineInput>& input) {
  input.required("type", &PipelineInput::type, {.help = "image, file, view, board or evidence."});
  input.field("optional", &PipelineInput::optional, {.help = "A run may leave it out."});
  input.field("alpha", &PipelineInput::alpha, {.help = "An image is read with its alpha channel."});
  input.field("in_folders", &PipelineInput::in_folders,
              {.help = "Which files of a folder and its subfolders are meant: extension to a text that they hold."});
}

namespace {

void check_name(const Node::Entry& entry, Findings& findings) {
  if (entry.key.empty() || entry.key.find_first_of(".=") != std::string::npos) {
    findings.error(entry.where, "the name " + quote(entry.key) + " cannot be empty or hold a dot or an equals sign");
  }
}

void add_input(Graph& graph, const Node::Entry& entry, Findings& findings) {
  PipelineInput input{.type = entry.value.text};
  try {
    if (entry.value.kind != Node::Kind::scalar)
      input = read_node<PipelineInput>(entry.value, "input " + quote(entry.key));
  } catch (const PipelineError& fault) {
    findings.add(fault.faults());
  }
  input.name = entry.key;
  graph.slots.push_back({.label = input.name, .type_name = input.type, .may_be_unset = input.optional});
  graph.inputs.push_back(std::move(input));
}

void add_inputs(Graph& graph, Purpose purpose, Findings& findings) {
  const Document& document = graph.document;
  for (const Node::Entry& input : document.inputs.entries) {
    check_name(input, findings);
    add_input(graph, input, findings);
    if (document.stages.find(input.key) != nullptr) {
      findings.error(input.where, quote(input.key) + " names both an input and a stage; rename one");
    }
  }
  for (const Node::Entry& need : document.needs.entries) {
    if (document.supplies(need.key)) continue;
    add_input(graph, need, findings);  // stands in for the missing source
    if (purpose == Purpose::run) {
      findings.error(need.where, "this fragment needs a stage " + quote(need.key) + " that gives " + need.value.text +
                                     "; list it under \"extends\" with a file that has one");
    }
  }
}

/// Finds the stage's kind. The step is left without one if there is a fault.
void add_step(Graph& graph, const Node::Entry& entry, Loader& loader, Findings& findings) {
  check_name(entry, findings);
  Step& step = graph.steps.emplace_back(Step{.name = entry.key, .where = entry.where});
  const Node* use = entry.value.find("use");
  if (use == nullptr) {
    std::vector<std::string> others = keys_in(graph.document.stages);
    std::erase(others, entry.key);
    findings.error(entry.where,
                   "stage " + quote(entry.key) + " has no \"use\", and inherits none" + suggest(entry.key, others));
    return;
  }
  try {
    step.kind = loader.stage(use->text, std::filesystem::path(use->where.file).parent_path());
  } catch (const Error& fault) {
    findings.error(use->where, fault.what());
    return;
  }
  if (is_python_stage(use->text) && !step.kind.library.empty()) {  // to be watched and protected like the YAML files
    graph.document.sources.insert(graph.document.sources.begin(), step.kind.library);
  }
  step.activity =
      "running stage " + quote(step.name) + " (" + step.kind.name + " in " + step.kind.library.string() + ')';
}

StageMaker::Draft draft_step(Graph& graph, std::size_t index, StageMaker& maker) {
  Step& step = graph.steps[index];
  if (!step.kind.create) return {};
  step.with = maker.parameters(step, graph.map);
  StageMaker::Draft draft = maker.draft(step, graph.map);
  step.stage = draft.stage;
  if (!step.stage) return {};
  step.first_output = graph.slots.size();
  step.outputs = step.stage->output_ports().size();
  for (const Port* port : step.stage->output_ports()) {
    note_readable_type(*port->type);
    graph.slots.push_back(
        {step.name + '.' + port->name, std::string(port->type_name), port->type, index, port->may_be_unset});
  }
  return draft;
}

/// The step that a layer sets parameters of. Null, with a finding unless it has one already, if it cannot be used.
const Step* step_named(const Graph& graph, const std::string& name, const Location& where, Findings& findings) {
  const Step* step = graph.find_step(name);
  if (step == nullptr) {
    findings.error(where, "there is no stage " + quote(name) +
                              suggest_parameter(name, graph.setting_keys().declared(), graph.step_names()));
  }
  return step != nullptr && step->stage ? step : nullptr;
}

void check_short_names(const Graph& graph, Findings& findings) {
  for (const Node::Entry& short_name : graph.document.names.entries) {
    check_name(short_name, findings);
    for (const Node& target : one_or_many(short_name.value)) {
      const std::size_t dot = target.text.find('.');
      if (dot == std::string::npos) {
        findings.error(target.where, "short name " + quote(short_name.key) + " must stand for stage.parameter");
        continue;
      }
      const Step* step = step_named(graph, target.text.substr(0, dot), target.where, findings);
      const std::string parameter = target.text.substr(dot + 1, target.text.find('.', dot + 1) - dot - 1);
      if (step != nullptr && find_parameter(*step->stage, parameter) == nullptr) {
        findings.error(target.where, no_such_parameter(*step->stage, "stage " + quote(step->name), parameter));
      }
    }
  }
}

/// A misspelling under any map is a fault of the file, whichever map is chosen.
void check_maps(const Graph& graph, StageMaker& maker, Purpose purpose, Findings& findings) {
  for (const Node::Entry& map : graph.document.maps.entries) {
    for (const Node::Entry& stage : map.value.entries) {
      const Step* step = step_named(graph, stage.key, stage.where, findings);
      if (step == nullptr || map.key == graph.map) continue;
      const StageMaker::Draft draft = maker.draft(*step, map.key);
      if (purpose == Purpose::check) maker.prepare(*step, draft);
    }
  }
}

}  // namespace

std::shared_ptr<const Graph> build_graph(Document document, const LoadOptions& options, Purpose purpose,
                                         Findings findings) {
  auto graph = std::make_shared<Graph>(Graph{.document = std::move(document), .map = options.map});
  graph->maps = keys_in(graph->document.maps);
  const std::vector<Node::Entry>& stages = graph->document.stages.entries;
  if (stages.size() > limits::pipeline_stages) {
    throw PipelineError(stages.back().where,
                        "the pipeline is past the limit of " + std::to_string(limits::pipeline_stages) + " stages");
  }

  Loader loader(options.plugin_path);
  add_inputs(*graph, purpose, findings);
  for (const Node::Entry& stage : stages) add_step(*graph, stage, loader, findings);
  const Node& settings = graph->settings = read_settings(graph->setting_keys(), options.settings, findings);
  StageMaker maker(*graph, settings, findings);
  std::vector<StageMaker::Draft> drafts;
  drafts.reserve(stages.size());
  for (std::size_t i = 0; i < stages.size(); ++i) drafts.push_back(draft_step(*graph, i, maker));
  wire(*graph, findings);
  if (graph->map && graph->document.maps.find(*graph->map) == nullptr) {
    findings.error({"--map"}, "the pipeline has no map " + quote(*graph->map) + suggest(*graph->map, graph->maps));
  } else {  // under an unknown map, stages would only complain of what it fails to give them
    for (std::size_t i = 0; i < drafts.size(); ++i) maker.prepare(graph->steps[i], drafts[i]);
    maker.warn_of_cues_never_given();
  }

  for (const Node::Entry& stage : settings.entries) step_named(*graph, stage.key, stage.where, findings);
  check_short_names(*graph, findings);
  check_maps(*graph, maker, purpose, findings);
  graph->warnings = findings.conclude();
  return graph;
}

std::vector<Diagnostic> set_parameters(Configurable& command, const Node& values, const std::string& name) {
  Findings findings;
  assign_parameters(command, values, name, {}, findings);
  return findings.conclude();
}

std::shared_ptr<const Graph> load_graph(const std::filesystem::path& file, const LoadOptions& options,
                                        Purpose purpose) {
  Findings findings;
  Document document = read_document(find_pipeline(file), findings);
  return build_graph(std::move(document), options, purpose, std::move(findings));
}

}  // namespace mapsight
