#pragma once

#include "runtime/graph.hpp"

namespace mapsight {

/// Connects the ports of a graph whose steps and slots exist, orders the steps, and resolves outputs and files.
void wire(Graph& graph, Findings& findings);

/// Why a value of this type, if that is known, cannot be saved under this name.
std::optional<std::string> fault_in_file_name(const std::string& name, const Type* type);

/// Whether the parameter that a step names under `when` is false. Such a step is not wired, and cannot run.
bool switched_off(const Graph& graph, const Step& step);

}  // namespace mapsight
