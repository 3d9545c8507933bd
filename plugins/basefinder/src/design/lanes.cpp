#include "design/lanes.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <set>

#include "design/min_cut.hpp"

namespace mapsight::basefinder {

GateNetwork::GateNetwork(std::size_t basins, std::span<const Gate> gates, cv::Mat1i walls)
    : basins_(basins), gates_(gates), walls_(std::move(walls)) {}

Bottlenecks GateNetwork::bottlenecks(int from, int to, Progress& progress) const {
  const std::vector<std::size_t> gates = cut(from, to, std::vector<bool>(gates_.size()), progress);
  Bottlenecks found{gaps_of(gates)};
  for (const std::size_t gate : gates) found.capacity += gates_[gate].width();
  found.has_slivers = found.gaps.size() < gates.size();
  return found;
}

std::vector<Choke> GateNetwork::lanes(int from, int to, std::vector<bool> overlooked, Progress& progress) const {
  // A gap with the same piece of wall at both ends parts the map by itself, so it is no lane among others.
  for (std::size_t gate = 0; gate < gates_.size(); ++gate) {
    const std::optional<Choke>& gap = gates_[gate].gap;
    if (gap && walls_touched({&*gap, 1}) == 1) overlooked[gate] = true;
  }
  // What is left is a cut through slivers of border, whose gaps do not close a line. There are seldom more than a few.
  constexpr int most_cuts = 16;
  for (int tried = 0; tried < most_cuts; ++tried) {
    const std::vector<std::size_t> gates = cut(from, to, overlooked, progress);
    if (gates.empty()) break;
    // A closed line through k gaps passes through k pieces of wall.
    if (std::vector<Choke> gaps = gaps_of(gates); gaps.size() > 1 && walls_touched(gaps) == gaps.size()) return gaps;
    for (const std::size_t gate : gates) overlooked[gate] = true;
  }
  return {};
}

std::vector<std::size_t> GateNetwork::cut(int from, int to, const std::vector<bool>& overlooked,
                                          Progress& progress) const {
  progress.advance(0);
  boost::disjoint_sets_with_storage<> merged(basins_);
  for (std::size_t gate = 0; gate < gates_.size(); ++gate) {
    if (overlooked[gate]) merged.union_set(gates_[gate].basins[0], gates_[gate].basins[1]);
  }
  const auto node = [&](int basin) { return static_cast<int>(merged.find_set(static_cast<std::size_t>(basin))); };
  if (node(from) == node(to)) return {};

  constexpr double units_per_pixel = 16;  // whole capacities keep the flow exact
  std::vector<FlowEdge> edges;
  edges.reserve(gates_.size());
  for (const Gate& gate : gates_) {
    edges.push_back({{node(gate.basins[0]), node(gate.basins[1])}, cvRound(gate.width() * units_per_pixel)});
  }
  const std::vector<bool> on_source_side = source_side(basins_, edges, node(from), node(to));
  std::vector<std::size_t> gates;
  for (std::size_t gate = 0; gate < edges.size(); ++gate) {
    if (on_source_side[edges[gate].ends[0]] != on_source_side[edges[gate].ends[1]]) gates.push_back(gate);
  }
  return gates;
}

std::vector<Choke> GateNetwork::gaps_of(std::span<const std::size_t> cut) const {
  std::vector<Choke> gaps;
  for (const std::size_t gate : cut) {
    if (const std::optional<Choke>& gap = gates_[gate].gap) gaps.push_back(*gap);
  }
  std::ranges::stable_sort(gaps, {}, &Choke::width);
  return gaps;
}

std::size_t GateNetwork::walls_touched(std::span<const Choke> gaps) const {
  std::set<int> pieces;
  for (const Choke& gap : gaps) {
    for (const cv::Point end : gap.ends) {
      pieces.insert(walls_(std::clamp(end.y + 1, 0, walls_.rows - 1), std::clamp(end.x + 1, 0, walls_.cols - 1)));
    }
  }
  return pieces.size();
}

}  // namespace mapsight::basefinder
