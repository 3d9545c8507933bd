#pragma once

#include <bit>

#include "routing/sea.hpp"

namespace mapsight::pathfind {

/// A set of a SeaGraph's nodes, one bit each.
__extension__ using Nodes = unsigned __int128;

inline constexpr std::size_t most_nodes = 128;

/// Counting stops here. It is also the price of a boss that cannot be reached at all.
inline constexpr int most_fights = 32;

constexpr Nodes bit_of(int node) { return Nodes{1} << static_cast<unsigned>(node); }

constexpr int count_nodes(Nodes nodes) {
  int count = 0;
  for (; nodes != 0; nodes &= nodes - 1) ++count;
  return count;
}

/// Visits the nodes of a set, lowest first. A word at a time is much faster than the whole set.
void for_each_node(Nodes nodes, auto visit) {
  for (auto word = static_cast<std::uint64_t>(nodes); word != 0; word &= word - 1) visit(std::countr_zero(word));
  for (auto word = static_cast<std::uint64_t>(nodes >> 64U); word != 0; word &= word - 1)
    visit(64 + std::countr_zero(word));
}

/// The cells on which a fleet may be held up, or may start a move.
std::vector<int> node_cells(const Sea& sea);

/// A sea reduced to its node_cells(), of which there must be at most `most_nodes`. Open water becomes links.
class SeaGraph {
 public:
  explicit SeaGraph(const Sea& sea);

  [[nodiscard]] int size() const { return static_cast<int>(links_.size()); }
  [[nodiscard]] int node(int cell) const { return node_of_[cell]; }
  [[nodiscard]] Nodes nodes(std::span<const int> cells) const;

  /// The cells of the gates that have a key outside `cleared`.
  [[nodiscard]] Nodes shut(Nodes cleared) const;
  /// What a fleet can enter without crossing any of `blocked`.
  [[nodiscard]] Nodes reach(int from, Nodes blocked) const { return spread(bit_of(from), bit_of(from) | ~blocked); }
  /// The fewest of `blocked` to cross on the way to a goal, summed over the goals.
  [[nodiscard]] int fights(int from, Nodes goals, Nodes blocked) const;

 private:
  [[nodiscard]] Nodes spread(Nodes reached, Nodes crossable, Nodes goals = ~Nodes{0}) const;

  std::vector<int> node_of_;                    ///< by cell; nowhere for open water
  std::vector<Nodes> links_;                    ///< by node: those that it reaches over open water
  std::vector<std::pair<Nodes, Nodes>> gates_;  ///< the cells and the keys of each
};

}  // namespace mapsight::pathfind
