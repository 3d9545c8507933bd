#include "tracking/assignment.hpp"

#include <cstdint>
#include <limits>

namespace mapsight::board {
namespace {

constexpr int nobody = -1;

/// A partial assignment with prices that prove it optimal: cost - row price - column price is never negative, and is
/// zero for each pair that is made.
struct Market {
  const Grid<int>& cost;
  std::vector<std::int64_t> row_price;
  std::vector<std::int64_t> column_price;
  std::vector<int> owner;  ///< of each column; one more at the end stands for the row being added

  /// Dijkstra's search over the reduced costs from a new row to a free column, then the swaps along that path.
  void add(int new_row) {
    constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();
    const int start = cost.columns();
    std::vector<std::int64_t> slack(owner.size(), unreached);
    std::vector<int> came_from(owner.size(), start);
    std::vector<bool> reached(owner.size(), false);
    owner[start] = new_row;
    int column = start;
    while (owner[column] != nobody) {
      reached[column] = true;
      const int row = owner[column];
      int nearest = nobody;
      for (int next = 0; next < start; ++next) {
        if (reached[next]) continue;
        const std::int64_t reduced = cost[{next, row}] - row_price[row] - column_price[next];
        if (reduced < slack[next]) {
          slack[next] = reduced;
          came_from[next] = column;
        }
        if (nearest == nobody || slack[next] < slack[nearest]) nearest = next;
      }
      reprice(reached, slack, slack[nearest]);
      column = nearest;
    }
    for (; column != start; column = came_from[column]) owner[column] = owner[came_from[column]];
  }

  void reprice(const std::vector<bool>& reached, std::vector<std::int64_t>& slack, std::int64_t step) {
    for (std::size_t column = 0; column < owner.size(); ++column) {
      if (reached[column]) {
        row_price[owner[column]] += step;
        column_price[column] -= step;
      } else {
        slack[column] -= step;
      }
    }
  }
};

}  // namespace

std::vector<int> cheapest_assignment(const Grid<int>& cost) {
  const std::size_t slots = cost.columns() + 1;
  Market market{cost, std::vector<std::int64_t>(cost.rows()), std::vector<std::int64_t>(slots),
                std::vector<int>(slots, nobody)};
  for (int row = 0; row < cost.rows(); ++row) market.add(row);
  std::vector<int> columns(cost.rows());
  for (int column = 0; column < cost.columns(); ++column) {
    if (market.owner[column] != nobody) columns[market.owner[column]] = column;
  }
  return columns;
}

}  // namespace mapsight::board
