#include "jump/landmarks.hpp"

#include <mapsight/limits.hpp>
#include <queue>

namespace mapsight::pathfind::jump {
namespace {

/// Beyond any route, and far from overflow. A bound that involves it is either 0 or for a goal that has no route.
constexpr Length cut_off = Length{1} << 61U;

/// Dijkstra's search from one cell to all. Each of the two step lengths has a queue, which stays sorted by itself.
std::vector<Length> lengths_from(const JumpGrid& grid, std::size_t source) {
  const std::span<const uchar> open = grid.cells();
  std::vector<Length> lengths(open.size(), cut_off);
  using Arrivals = std::queue<std::pair<Length, std::size_t>>;
  Arrivals straight;
  Arrivals diagonal;
  const auto arrive = [&](Arrivals& queue, std::size_t cell, Length length) {
    if (open[cell] != 0 && length < lengths[cell]) queue.emplace(lengths[cell] = length, cell);
  };

  arrive(straight, source, 0);
  while (!straight.empty() || !diagonal.empty()) {
    const bool straight_next = diagonal.empty() || (!straight.empty() && straight.front() < diagonal.front());
    Arrivals& queue = straight_next ? straight : diagonal;
    const auto [length, cell] = queue.front();
    queue.pop();
    if (length > lengths[cell]) continue;
    for (const std::size_t beside : {cell - 1, cell + 1}) arrive(straight, beside, length + straight_step);
    for (const std::size_t above_or_below : {cell - grid.stride(), cell + grid.stride()}) {
      if (open[above_or_below] == 0) continue;
      arrive(straight, above_or_below, length + straight_step);
      if (open[cell - 1] != 0) arrive(diagonal, above_or_below - 1, length + diagonal_step);
      if (open[cell + 1] != 0) arrive(diagonal, above_or_below + 1, length + diagonal_step);
    }
  }
  return lengths;
}

}  // namespace

bool Landmarks::has_room(const JumpGrid& grid) const {
  constexpr std::size_t most = 24;  // past this, reading them costs about what they save
  constexpr std::size_t most_bytes = 256 * limits::mebibyte;
  return by_cell_.size() < most && (by_cell_.size() + 1) * grid.cells().size() * sizeof(Length) <= most_bytes;
}

void Landmarks::add(const JumpGrid& grid, cv::Point cell) {
  std::size_t remotest = grid.index(cell);
  std::vector<const Length*> others;
  for (const std::vector<Length>& lengths : by_cell_) {
    if (lengths[remotest] != cut_off) others.push_back(lengths.data());
  }
  Length farthest = 0;
  for (std::size_t i = 0; !others.empty() && i < grid.cells().size(); ++i) {
    Length nearest = others.front()[i];
    if (nearest == cut_off) continue;
    for (auto other = others.begin(); other != others.end() && nearest > farthest; ++other) {
      nearest = std::min(nearest, (*other)[i]);
    }
    if (nearest > farthest) std::tie(farthest, remotest) = std::pair(nearest, i);
  }
  by_cell_.push_back(lengths_from(grid, remotest));
  by_point_.clear();
}

void Landmarks::aim_at(const JumpGrid& grid, cv::Point goal) {
  at_goal_.clear();
  for (const std::vector<Length>& lengths : by_cell_) at_goal_.push_back(lengths[grid.index(goal)]);
}

void Landmarks::look_up_points(const JumpGraph& graph) {
  for (std::size_t point = by_point_.size() / by_cell_.size(); point < graph.size(); ++point) {
    const std::size_t cell = graph.grid().index(graph.cell(point));
    for (const std::vector<Length>& lengths : by_cell_) by_point_.push_back(lengths[cell]);
  }
}

}  // namespace mapsight::pathfind::jump
