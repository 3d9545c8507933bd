#include "targets/sea_graph.hpp"

#include <utility>

namespace mapsight::pathfind {

std::vector<int> node_cells(const Sea& sea) {
  std::vector<int> cells;
  for (int i = 0; i < sea.size(); ++i) {
    const SeaCell& cell = sea.cells[i];
    const bool spawn_cell = cell.ground == Ground::boss ||
                            (!cell.cleared && (cell.ground == Ground::enemy || cell.ground == Ground::siren));
    const bool goal = cell.effect == board::Effect::pickup || cell.supply > 0;
    if (spawn_cell || goal || cell.hostile() || cell.fleet) cells.push_back(i);
    if (cell.portal != nowhere) cells.insert(cells.end(), {i, cell.portal});
  }
  for (const SeaGate& gate : sea.gates) {
    cells.insert(cells.end(), gate.cells.begin(), gate.cells.end());
    cells.insert(cells.end(), gate.keys.begin(), gate.keys.end());
  }
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

SeaGraph::SeaGraph(const Sea& sea) : node_of_(sea.size(), nowhere) {
  const std::vector<int> cells = node_cells(sea);
  for (int node = 0; node < std::ssize(cells); ++node) node_of_[cells[node]] = node;
  for (const SeaGate& gate : sea.gates) gates_.emplace_back(nodes(gate.cells), nodes(gate.keys));

  std::vector<int> visited_from(sea.size(), nowhere);
  std::vector<int> queue;
  for (const int start : cells) {
    Nodes& links = links_.emplace_back();
    queue.assign(1, start);
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const SeaCell& here = sea.cells[queue[head]];
      for (const int next : {here.next[0], here.next[1], here.next[2], here.next[3], here.portal}) {
        if (next == nowhere || sea.cells[next].closure == board::Closure::obstacle ||
            std::exchange(visited_from[next], start) == start)
          continue;
        if (node_of_[next] == nowhere) {
          queue.push_back(next);
        } else {
          links |= bit_of(node_of_[next]);
        }
      }
    }
  }
}

Nodes SeaGraph::nodes(std::span<const int> cells) const {
  Nodes set = 0;
  for (const int cell : cells) set |= bit_of(node_of_[cell]);
  return set;
}

Nodes SeaGraph::shut(Nodes cleared) const {
  Nodes closed = 0;
  for (const auto& [cells, keys] : gates_) closed |= (keys & ~cleared) != 0 ? cells : 0;
  return closed;
}

/// Adds to `reached` what lies beyond those of it that are `crossable`, and so on, until it holds all the goals.
Nodes SeaGraph::spread(Nodes reached, Nodes crossable, Nodes goals) const {
  for (Nodes open = reached & crossable; open != 0 && (goals & ~reached) != 0; open = reached & crossable) {
    crossable &= ~open;
    for_each_node(open, [&](int node) { reached |= links_[node]; });
  }
  return reached;
}

int SeaGraph::fights(int from, Nodes goals, Nodes blocked) const {
  int total = 0;
  Nodes crossed = 0;
  Nodes reached = bit_of(from);
  for (int fights = 0; fights < most_fights && goals != 0; ++fights) {
    const Nodes crossable = (reached | ~blocked) & ~crossed;
    reached = spread(reached, crossable, goals);
    crossed |= reached & crossable;
    goals &= ~reached;
    total += count_nodes(goals);
  }
  return total;
}

}  // namespace mapsight::pathfind
