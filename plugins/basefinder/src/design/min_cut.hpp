#pragma once

#include <array>
#include <span>
#include <vector>

namespace mapsight::basefinder {

/// An edge that carries flow either way.
struct FlowEdge {
  std::array<int, 2> ends{};
  int capacity = 0;
};

/// For each node, whether it is on the source's side of the minimum cut nearest the source (Boykov and Kolmogorov,
/// 2004). The source is not the sink.
std::vector<bool> source_side(std::size_t nodes, std::span<const FlowEdge> edges, int source, int sink);

}  // namespace mapsight::basefinder
