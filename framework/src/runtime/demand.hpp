#pragma once

#include "runtime/graph.hpp"

namespace mapsight {

/// What one request takes of a graph.
struct Demand {
  Named<std::size_t> outputs;
  Named<std::size_t> files;
  std::vector<bool> steps;    ///< those that must run
  std::vector<int> readers;   ///< of each slot; one that is kept to the end has a reader that never finishes
  std::vector<bool> carried;  ///< the slots that the next frame of a sequence reads
};

/// Throws PipelineError for an unknown output.
Demand find_demand(const Graph& graph, const Request& request, bool in_sequence);

/// Throws PipelineError unless `given` names every input that the demand needs, and no unknown one.
void check_input_names(const Graph& graph, const Demand& demand, std::span<const std::string> given);

}  // namespace mapsight
