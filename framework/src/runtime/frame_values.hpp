#pragma once

#include "runtime/graph.hpp"

namespace mapsight {

/// The values passed with one frame, each with the parameter that it stands in for.
using FrameValues = std::vector<std::pair<const ParameterBase*, Node>>;

/// Throws PipelineError unless each names a FrameParameter and fits it.
FrameValues check_frame_values(const Graph& graph, const Named<Node>& values);

}  // namespace mapsight
