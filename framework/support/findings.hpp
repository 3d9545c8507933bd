#pragma once

#include <mapsight/errors.hpp>

namespace mapsight {

/// Past this many faults, checking stops: more would help nobody, and each costs a search for a suggestion.
inline constexpr std::size_t most_faults = 50;

/// Collects what is wrong with a pipeline, so that it is all reported together, each fault once.
class Findings {
 public:
  /// These two throw PipelineError once there are too many.
  void error(Location where, std::string message);
  void add(const std::vector<Diagnostic>& faults);
  void warn(Location where, std::string message);

  /// Errors so far, repeats included.
  [[nodiscard]] std::size_t count() const { return count_; }

  /// Throws the errors, or returns the warnings, in the order of the files' lines.
  std::vector<Diagnostic> conclude();

 private:
  std::vector<Diagnostic> errors_;
  std::vector<Diagnostic> warnings_;
  std::size_t count_ = 0;
};

}  // namespace mapsight
