#include "design/min_cut.hpp"

#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace mapsight::basefinder {
namespace {

/// Each edge is two arcs, numbered so that `number ^ 1` is the way back.
struct Arc {
  std::size_t number = 0;
  int capacity = 0;
  int residual = 0;
};

using FlowNetwork = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc>;

}  // namespace

std::vector<bool> source_side(std::size_t nodes, std::span<const FlowEdge> edges, int source, int sink) {
  std::vector<std::pair<int, int>> ends;
  std::vector<Arc> arcs;
  for (const FlowEdge& edge : edges) {
    if (edge.ends[0] == edge.ends[1]) continue;
    for (const int tail : {0, 1}) {
      ends.emplace_back(edge.ends[tail], edge.ends[1 - tail]);
      arcs.push_back({arcs.size(), edge.capacity});
    }
  }
  FlowNetwork network(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), arcs.begin(), nodes);
  std::vector<FlowNetwork::edge_descriptor> reverse(arcs.size());
  for (auto [arc, end] = boost::edges(network); arc != end; ++arc) reverse[network[*arc].number ^ 1U] = *arc;

  std::vector<boost::default_color_type> trees(nodes);
  boost::boykov_kolmogorov_max_flow(network, get(&Arc::capacity, network), get(&Arc::residual, network),
                                    boost::make_iterator_property_map(reverse.begin(), get(&Arc::number, network)),
                                    trees.data(), get(boost::vertex_index, network), source, sink);
  std::vector<bool> with_source(nodes);
  for (std::size_t node = 0; node < nodes; ++node) with_source[node] = trees[node] == boost::black_color;
  return with_source;
}

}  // namespace mapsight::basefinder
