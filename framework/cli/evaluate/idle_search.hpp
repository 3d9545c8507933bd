#pragma once

#include <mapsight/description.hpp>

/// Telling a search that could have had no effect from one that found nothing better.
namespace mapsight::cli {

/// Throws PipelineError if `values`, a mapping by stage, has a stage that `output` does not depend on.
void require_effect(const PipelineDescription& pipeline, const Node& values, const std::string& output);

/// What the pipeline said of the sets of values that were tried.
class TrialFaults {
 public:
  /// `present` are the warnings that it gives with no search.
  explicit TrialFaults(std::vector<Diagnostic> present) : present_(std::move(present)) {}

  void refused(const PipelineError& error);
  void loaded(const Pipeline& pipeline);

  /// Throws PipelineError if every set was refused, or raised a new warning.
  void require_a_sound_trial() const;

 private:
  std::vector<Diagnostic> present_;
  std::vector<Diagnostic> first_;
  bool any_sound_ = false;
};

}  // namespace mapsight::cli
