#pragma once

#include <map>
#include <random>
#include <unordered_map>

#include "routing/route.hpp"
#include "targets/sea_graph.hpp"

namespace mapsight::pathfind {

/// Estimates the fights between the boss's appearance and its own, by playing out futures drawn from the spawn table.
/// The seed is fixed, and every move is judged by the same futures, so that chance cancels when moves are compared.
/// docs/methods/look-ahead.md has the method.
class Lookahead {
 public:
  /// Whether there is a cell for the boss, and the sea fits in a SeaGraph.
  static bool suits(const Sea& sea);

  /// `sea` must suit it, and outlive it.
  explicit Lookahead(const Sea& sea);

  /// The mean over the futures, after a leg. It is `most_fights` as soon as that is sure to be above `enough`.
  double fights_after(const Leg& leg, double enough = most_fights);

 private:
  struct Position {
    Nodes arrived = 0;  ///< the hostiles on the board now, and those that spawn later
    Nodes cleared = 0;  ///< those of them that are beaten
    int fleet = 0;

    [[nodiscard]] Nodes hostile() const { return arrived & ~cleared; }
    bool operator==(const Position&) const = default;
  };

  struct PositionHash {
    std::size_t operator()(const Position& position) const {
      constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
      const Nodes mixed = ((position.arrived * golden + position.cleared) * golden + position.fleet) * golden;
      return static_cast<std::size_t>(mixed ^ (mixed >> 64U));
    }
  };

  /// What has arrived by each of the battles that are played, counting from now.
  using Future = std::vector<Nodes>;

  [[nodiscard]] int spawned(Thing thing, int since, int until) const;
  [[nodiscard]] std::vector<int> free_nodes(std::size_t kind, Nodes arrived) const;
  Future draw_future(Nodes present, std::vector<int>& unseen);
  const std::vector<Nodes>& last_waves(Nodes arrived);
  double fights_left(const Position& position);
  std::optional<Position> best_battle(const Position& position);

  const Sea& sea_;
  SeaGraph graph_;
  Nodes bosses_;
  int boss_battle_;  ///< from now, as is the next
  int horizon_;      ///< the last battle that is played
  std::mt19937 random_;
  std::vector<std::vector<int>> free_;  ///< for each of `blocking_things`, the nodes on which it may spawn
  std::vector<int> distance_;           ///< by node: the nodes on its ways to the boss's cells, once needed
  std::vector<Future> futures_;
  std::map<Nodes, std::vector<Nodes>> last_waves_;  ///< by what has arrived
  std::unordered_map<Position, double, PositionHash> fights_left_;
};

}  // namespace mapsight::pathfind
