#include "design/min_cut.hpp"

#include <limits>

#include "search/deque.hpp"

namespace mapsight::basefinder {
namespace {

/// Each pipe is two arcs, numbered so that `arc ^ 1` is the way back.
struct Network {
  std::vector<std::vector<int>> arcs_from;
  std::vector<int> head;
  std::vector<int> spare;
};

/// Searches along arcs with capacity to spare until it meets the sink. It notes the arc by which each node is entered.
std::vector<bool> reach_from(const Network& network, int source, int sink, std::vector<int>& entered_by) {
  std::vector<bool> reached(entered_by.size());
  reached[source] = true;
  Queue<int> waiting;
  waiting.push(source);
  while (!waiting.empty() && !reached[sink]) {
    for (const int arc : network.arcs_from[waiting.pop()]) {
      const int node = network.head[arc];
      if (reached[node] || network.spare[arc] == 0) continue;
      reached[node] = true;
      entered_by[node] = arc;
      waiting.push(node);
    }
  }
  return reached;
}

}  // namespace

std::vector<bool> source_side(std::size_t nodes, std::span<const Pipe> pipes, int source, int sink) {
  Network network{std::vector<std::vector<int>>(nodes)};
  for (const Pipe& pipe : pipes) {
    for (const int end : {0, 1}) {
      network.arcs_from[pipe.ends[end]].push_back(static_cast<int>(network.head.size()));
      network.head.push_back(pipe.ends[1 - end]);
      network.spare.push_back(pipe.capacity);
    }
  }

  std::vector<int> entered_by(nodes);
  const auto parent = [&](int node) { return network.head[entered_by[node] ^ 1]; };
  while (true) {
    std::vector<bool> reached = reach_from(network, source, sink, entered_by);
    if (!reached[sink]) return reached;
    int flow = std::numeric_limits<int>::max();
    for (int node = sink; node != source; node = parent(node)) flow = std::min(flow, network.spare[entered_by[node]]);
    for (int node = sink; node != source; node = parent(node)) {
      network.spare[entered_by[node]] -= flow;
      network.spare[entered_by[node] ^ 1] += flow;
    }
  }
}

}  // namespace mapsight::basefinder
