#pragma once

#include <compare>
#include <queue>
#include <unordered_map>

#include "routing/route.hpp"

namespace mapsight::pathfind {

/// What a route takes, the weightiest first.
struct Effort {
  int fights = 0;
  int cost = 0;
  int turns = 0;

  auto operator<=>(const Effort&) const = default;  // NOLINT(modernize-use-nullptr): it compares with a literal 0
};

/// Dijkstra's search from `sea.fleet`, by least Effort.
///
/// A cell keeps each way of reaching it (a label) that no other beats in all that matters further on: its effort, its
/// heading, and how long it has gone without a cell to stop on. There is one layer of cells for each subset of the
/// `remembered` hostiles that has been beaten. Only those can open a gate, or be passed a second time without a fight.
class RouteSearch {
 public:
  /// Searches until `goal` is reached, or everywhere if it is nowhere. `sea` must outlive it.
  explicit RouteSearch(const Sea& sea, int goal = nowhere, const std::vector<int>& remembered = {});

  [[nodiscard]] std::optional<Route> route_to(int cell) const;
  /// Its fights include the one on `cell`.
  [[nodiscard]] std::optional<Effort> effort_to(int cell) const;

 private:
  using Beaten = std::uint32_t;  ///< a bit for each remembered hostile

  struct Label {
    Effort effort;
    RouteStep step;
    Beaten beaten = 0;
    int heading = nowhere;  ///< nowhere after a stop, when any way is straight on
    int passed = 0;         ///< cells in a row that it could not stop on, where there is a step limit
    int parent = nowhere;
    int rival = nowhere;  ///< the label before it on the same cell and layer
  };

  void expand(int from);
  void enter(int from, int cell, int heading);
  void offer(Label label);
  [[nodiscard]] static bool beats(const Label& old, const Label& fresh);
  [[nodiscard]] bool barred(int cell, Beaten beaten) const;
  std::size_t layer_start(Beaten beaten);

  const Sea& sea_;
  std::vector<Beaten> bit_;    ///< by cell
  std::vector<Beaten> needs_;  ///< by cell: the hostiles that hold it shut
  std::vector<int> arrival_;   ///< by cell: the best label that ends a move there
  std::vector<int> latest_;    ///< by layer and cell: the newest label
  std::unordered_map<Beaten, std::size_t> layers_;
  std::vector<Label> labels_;
  std::priority_queue<std::pair<Effort, int>, std::vector<std::pair<Effort, int>>, std::greater<>> open_;
};

}  // namespace mapsight::pathfind
