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

/// `given` names the inputs that the run will have. With none at all, an optional port whose source depends on an
/// input stays empty, so that a stage can be asked for what it knows beforehand.
/// Throws PipelineError for an unknown output or input, and for an input that is needed but not given.
Demand find_demand(const Graph& graph, const Request& request, std::span<const std::string> given, bool in_sequence);

/// The values passed with one frame, each with the parameter that it stands in for.
using FrameValues = std::vector<std::pair<const ParameterBase*, Node>>;

/// Throws PipelineError unless each names a FrameParameter and fits it.
FrameValues check_frame_values(const Graph& graph, const Named<Node>& values);

/// A warning for each of these values that no stage reads in a run of the steps marked in `running`.
std::vector<std::string> unread_frame_values(const Graph& graph, const Named<Node>& values,
                                             const std::vector<bool>& running);

}  // namespace mapsight
