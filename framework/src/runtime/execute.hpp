#pragma once

#include "runtime/demand.hpp"

namespace mapsight {

/// Runs one frame on this thread. In a sequence, `previous` holds a value or none for each slot, and is updated when
/// the frame gives a result; otherwise it is null. The first of `held` for a parameter replaces the request's value.
Result execute(const Graph& graph, const Request& request, std::vector<Value>* previous, const FrameValues& held = {});

}  // namespace mapsight
