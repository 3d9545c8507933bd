#pragma once

#include <unordered_map>

#include "routing/route.hpp"

namespace mapsight::pathfind {

/// Estimates the fights between the boss's appearance and its own, for a fleet that spends its other battles well.
///
/// It samples futures for the spawns before the last battle, and searches each for the best order of battles (hindsight
/// optimisation). The last battle's spawns and the boss's cell stay unknown to that search: each order is judged by its
/// mean over samples of those. The sea is reduced to a graph of the cells that matter, so a set of them is one word.
class Playout {
 public:
  /// Whether more than one battle is left, and the cells that matter fit in a word.
  static bool suits(const Sea& sea);

  /// `sea` must suit it, and outlive it.
  explicit Playout(const Sea& sea);

  /// The mean over the futures, after a leg. It stops early once that is sure to be above `enough`.
  double fights_after(const Leg& leg, double enough);

 private:
  using Nodes = std::uint64_t;

  struct Position {
    Nodes hostile = 0;
    Nodes used = 0;  ///< nothing more will spawn on these
    int fleet = 0;
    int battles = 0;
  };

  struct Ending {
    Nodes hostile = 0;
    Nodes used = 0;
    int fleet = 0;

    bool operator==(const Ending&) const = default;
  };

  struct EndingHash {
    std::size_t operator()(const Ending& ending) const;
  };

  /// A random order of each kind's spawn cells: a wave takes the first that are free.
  struct Sample {
    std::vector<std::uint8_t> enemies;
    std::vector<std::uint8_t> sirens;
  };

  void link_nodes();
  [[nodiscard]] Nodes spread(Nodes reached, Nodes crossable) const;
  [[nodiscard]] Nodes reach(int from, Nodes blocked) const;
  [[nodiscard]] Nodes shut(Nodes hostile) const;
  [[nodiscard]] Nodes wave(const Sample& sample, int battle, Nodes used) const;
  [[nodiscard]] int boss_fleet_or(int node) const;
  [[nodiscard]] int fights_to_bosses(int from, Nodes blocked) const;
  double ending(const Position& position);
  double best_after(Position position, int target, const Sample& sample, double bound);

  const Sea& sea_;
  std::vector<int> cells_;                      ///< by node
  std::vector<int> node_of_;                    ///< by cell; nowhere for open water
  std::vector<Nodes> links_;                    ///< by node: those that it reaches over open water
  std::vector<std::pair<Nodes, Nodes>> gates_;  ///< the cells and the keys of each
  std::vector<int> distance_;                   ///< by node: links from the nearest of the boss's cells
  Position start_;
  Nodes bosses_ = 0;
  int boss_battle_ = 0;
  std::vector<board::Spawn> waves_;  ///< by battles from now
  std::vector<Sample> samples_;
  std::unordered_map<Ending, double, EndingHash> endings_;
  int work_left_ = 0;  ///< positions, for the search of one future
};

}  // namespace mapsight::pathfind
