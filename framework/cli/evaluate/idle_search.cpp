#include "evaluate/idle_search.hpp"

#include <set>

namespace mapsight::cli {
namespace {

void add_with_sources(const PipelineDescription& pipeline, const StageDescription& stage,
                      std::set<std::string>& names) {
  if (!names.insert(stage.name).second) return;
  for (const PortDescription& port : stage.inputs) {
    for (const ValueSource& source : port.sources) {
      if (!source.is_input && port.role != Port::Role::previous)
        add_with_sources(pipeline, pipeline.stages[source.index], names);
    }
  }
}

}  // namespace

void require_effect(const PipelineDescription& pipeline, const Node& values, const std::string& output) {
  const Node* listed =
      pipeline.outputs.find(output) != nullptr ? pipeline.outputs.find(output) : pipeline.files.find(output);
  const std::string& source = listed != nullptr ? listed->text : output;
  std::set<std::string> needed;
  add_with_sources(pipeline, pipeline.stage(source.substr(0, source.find('.'))), needed);
  // A short name may stand for several stages, and one that counts is enough.
  const auto counts = [&](const Node::Entry& stage) { return needed.contains(stage.key); };
  if (values.entries.empty() || std::ranges::any_of(values.entries, counts)) return;
  throw PipelineError({"--search"}, "the output " + quote(output) + " does not depend on stage " +
                                        quote(values.entries.front().key) + "; name one that does with --output");
}

void TrialFaults::refused(const PipelineError& error) {
  if (first_.empty()) first_ = error.faults();
}

void TrialFaults::loaded(const Pipeline& pipeline) {
  std::vector<Diagnostic> fresh = pipeline.warnings();
  std::erase_if(fresh, [&](const Diagnostic& one) {
    return std::ranges::count(present_, one.message, &Diagnostic::message) > 0;
  });
  any_sound_ = any_sound_ || fresh.empty();
  if (first_.empty()) first_ = std::move(fresh);
}

void TrialFaults::require_a_sound_trial() const {
  if (any_sound_ || first_.empty()) return;
  std::vector<Diagnostic> faults(1);
  faults.front().message = "none of the values that were tried can be used. Of the first:";
  for (Diagnostic fault : first_) {
    if (fault.where.file == "--set") fault.where.file = "--search";
    faults.push_back(std::move(fault));
  }
  throw PipelineError(std::move(faults));
}

}  // namespace mapsight::cli
