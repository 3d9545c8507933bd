#pragma once

#include "jump/jump_graph.hpp"

namespace mapsight::pathfind::jump {

/// Lower bounds on the way left to a goal that, unlike the octile distance, know about walls. For any landmark L,
/// d(p, goal) >= |d(L, p) - d(L, goal)| (Goldberg and Harrelson, SODA 2005).
class Landmarks {
 public:
  /// Whether another would stay within the limits on their number and memory.
  [[nodiscard]] bool has_room(const JumpGrid& grid) const;

  /// Adds one on the ground that connects to `cell`, as far from the others as it can be.
  void add(const JumpGrid& grid, cv::Point cell);

  void aim_at(const JumpGrid& grid, cv::Point goal);
  /// Looks up the jump points that the graph has gained.
  void catch_up(const JumpGraph& graph) {
    if (by_point_.size() < graph.size() * by_cell_.size()) look_up_points(graph);
  }

  [[nodiscard]] Length bound(std::uint32_t point) const {
    const Length* lengths = by_point_.data() + point * at_goal_.size();
    Length most = 0;
    for (std::size_t i = 0; i < at_goal_.size(); ++i) most = std::max(most, std::abs(lengths[i] - at_goal_[i]));
    return most;
  }

 private:
  void look_up_points(const JumpGraph& graph);

  std::vector<std::vector<Length>> by_cell_;  ///< for each landmark, its distance to each cell
  std::vector<Length> by_point_;              ///< the same with each jump point's side by side, as a search reads them
  std::vector<Length> at_goal_;
};

}  // namespace mapsight::pathfind::jump
