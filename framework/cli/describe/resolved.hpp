#pragma once

#include "runtime/graph.hpp"

/// A pipeline as it stands once every layer is applied.
namespace mapsight::cli {

/// YAML, with the file and line that set each value in a comment beside it.
std::string resolved_yaml(const Graph& graph);

/// A Mermaid flowchart. Dotted arrows carry the previous frame's values.
std::string mermaid_graph(const Graph& graph);

/// "file:line", with the file as seen from the working directory if it lies below it.
std::string origin_of(const Location& where);

}  // namespace mapsight::cli
