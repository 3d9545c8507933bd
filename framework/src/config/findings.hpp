#pragma once

#include <algorithm>
#include <mapsight/errors.hpp>
#include <tuple>

namespace mapsight {

/// Collects what is wrong with a pipeline, so that it is all reported together.
struct Findings {
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;

  void error(Location where, std::string message) { errors.push_back({std::move(where), std::move(message)}); }
  void add(const std::vector<Diagnostic>& faults) { errors.insert(errors.end(), faults.begin(), faults.end()); }

  /// Throws the errors, or returns the warnings: each once, in the order of the files' lines.
  std::vector<Diagnostic> conclude() {
    const auto key = [](const Diagnostic& d) {
      return std::tie(d.where.file, d.where.line, d.where.column, d.message);
    };
    for (std::vector<Diagnostic>* list : {&errors, &warnings}) {
      std::ranges::sort(*list, {}, key);
      list->erase(std::ranges::unique(*list, {}, key).begin(), list->end());
    }
    if (!errors.empty()) throw PipelineError(errors);
    return warnings;
  }
};

}  // namespace mapsight
