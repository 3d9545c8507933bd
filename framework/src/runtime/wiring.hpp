#pragma once

#include "runtime/graph.hpp"

namespace mapsight {

/// Connects the ports of a graph whose steps and slots exist, orders the steps, and resolves outputs and files.
void wire(Graph& graph, Findings& findings);

}  // namespace mapsight
