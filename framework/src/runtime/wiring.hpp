#pragma once

#include "runtime/graph.hpp"

namespace mapsight {

/// Connects the ports of a graph whose steps and slots exist, orders the steps, and resolves outputs and files.
void wire(Graph& graph, Findings& findings);

/// Whether the parameter that a step names under `when` is false. Such a step is not wired, and cannot run.
bool switched_off(const Graph& graph, const Step& step);

}  // namespace mapsight
