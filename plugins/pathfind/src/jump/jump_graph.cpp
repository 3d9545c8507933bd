#include "jump/jump_graph.hpp"

namespace mapsight::pathfind::jump {

std::vector<Jump> JumpGraph::jumps_from_start(cv::Point start) {
  std::vector<Jump> found;
  for (const Heading heading : headings) {
    jump_straight(start, start, heading, found);
    jump_diagonally(start, heading, turned(heading, 1), found);
  }
  return found;
}

JumpGraph::Slice JumpGraph::discover(std::uint32_t point, Heading heading) {
  const cv::Point cell = cells_[point];
  const auto first = static_cast<std::uint32_t>(jumps_.size());
  jump_straight(cell, cell, heading, jumps_);
  // A route turns only round the end of a wall. Any other turn is matched by a route that went diagonally sooner.
  for (const Heading side : {turned(heading, -1), turned(heading, 1)}) {
    const cv::Point beside = cell + unit(side);
    if (!grid_.is_open(beside) || grid_.is_open(beside - unit(heading))) continue;
    jump_straight(cell, cell, side, jumps_);
    jump_diagonally(cell, heading, side, jumps_);
  }
  return onward_[point][heading].emplace(Slice{first, static_cast<std::uint32_t>(jumps_.size()) - first});
}

void JumpGraph::jump_straight(cv::Point origin, cv::Point from, Heading heading, std::vector<Jump>& found) {
  const cv::Point stop = grid_.scan(from, heading);
  if (!grid_.is_open(stop)) return;
  const auto [entry, fresh] = numbers_.try_emplace(std::int64_t{stop.y} << 32U | stop.x, cells_.size());
  if (fresh) {
    cells_.push_back(stop);
    onward_.emplace_back();
  }
  found.push_back({octile(origin, stop), entry->second, heading});
}

void JumpGraph::jump_diagonally(cv::Point origin, Heading one, Heading other, std::vector<Jump>& found) {
  const cv::Point diagonal = unit(one) + unit(other);
  for (cv::Point cell = origin; grid_.can_step(cell, diagonal);) {
    cell += diagonal;
    jump_straight(origin, cell, one, found);
    jump_straight(origin, cell, other, found);
  }
}

}  // namespace mapsight::pathfind::jump
