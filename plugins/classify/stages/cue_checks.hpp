#pragma once

#include <mapsight/stage.hpp>

namespace mapsight::classify {

/// Warns of cues that could never count, each at the place that names it. They are no errors, since a later file may
/// remove a detector.
struct CueChecks {
  Setup& setup;
  std::vector<std::string> detectors;
  const Named<Node>& thresholds;  ///< by detector, the least score that it reports
  const Named<double>& gains;     ///< by cue, what occlusion multiplies its score by

  /// A misspelt cue would otherwise just never be seen.
  void name(const std::string& cue, const Location& where) const;
  /// A mapping of cue to score, or null.
  void scores(const Node* cues) const;
};

}  // namespace mapsight::classify
