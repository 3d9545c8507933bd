#include "tracking/assignment.hpp"

#include <cstdint>
#include <limits>

namespace mapsight::board {
namespace {

constexpr int unassigned = -1;

/// A partial assignment with potentials that prove it optimal: cost - row potential - column potential is never
/// negative, and is zero for each pair that is made.
struct PartialAssignment {
  const Grid<int>& cost;
  std::vector<std::int64_t> row_potential;
  std::vector<std::int64_t> column_potential;
  std::vector<int> row_of;  ///< of each column; one more at the end stands for the row being added

  /// Dijkstra's search over the reduced costs from a new row to a free column, then the swaps along that path.
  void add(int new_row) {
    constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();
    const int start = cost.columns();
    std::vector<std::int64_t> slack(row_of.size(), unreached);
    std::vector<int> came_from(row_of.size(), start);
    std::vector<bool> reached(row_of.size(), false);
    row_of[start] = new_row;
    int column = start;
    while (row_of[column] != unassigned) {
      reached[column] = true;
      const int row = row_of[column];
      int nearest = unassigned;
      for (int next = 0; next < start; ++next) {
        if (reached[next]) continue;
        const std::int64_t reduced = cost[{next, row}] - row_potential[row] - column_potential[next];
        if (reduced < slack[next]) {
          slack[next] = reduced;
          came_from[next] = column;
        }
        if (nearest == unassigned || slack[next] < slack[nearest]) nearest = next;
      }
      update_potentials(reached, slack, slack[nearest]);
      column = nearest;
    }
    for (; column != start; column = came_from[column]) row_of[column] = row_of[came_from[column]];
  }

  void update_potentials(const std::vector<bool>& reached, std::vector<std::int64_t>& slack, std::int64_t step) {
    for (std::size_t column = 0; column < row_of.size(); ++column) {
      if (reached[column]) {
        row_potential[row_of[column]] += step;
        column_potential[column] -= step;
      } else {
        slack[column] -= step;
      }
    }
  }
};

}  // namespace

std::vector<int> cheapest_assignment(const Grid<int>& cost) {
  const std::size_t slots = cost.columns() + 1;
  PartialAssignment partial{cost, std::vector<std::int64_t>(cost.rows()), std::vector<std::int64_t>(slots),
                            std::vector<int>(slots, unassigned)};
  for (int row = 0; row < cost.rows(); ++row) partial.add(row);
  std::vector<int> columns(cost.rows());
  for (int column = 0; column < cost.columns(); ++column) {
    if (partial.row_of[column] != unassigned) columns[partial.row_of[column]] = column;
  }
  return columns;
}

}  // namespace mapsight::board
