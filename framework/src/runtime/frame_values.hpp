#pragma once

#include "runtime/graph.hpp"

namespace mapsight {

/// The values passed with one frame, each with the parameter that it stands in for.
using FrameValues = std::vector<std::pair<const ParameterBase*, Node>>;

/// Throws PipelineError unless each names a FrameParameter and fits it.
FrameValues check_frame_values(const Graph& graph, const Named<Node>& values);

/// A warning for each of these values that no stage reads in a run of the steps marked in `running`.
std::vector<std::string> unread_frame_values(const Graph& graph, const Named<Node>& values,
                                             const std::vector<bool>& running);

}  // namespace mapsight
