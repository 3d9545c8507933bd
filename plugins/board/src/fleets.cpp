#include "fleets.hpp"

#include "cell_math.hpp"
#include "merge.hpp"

namespace mapsight::board {
namespace {

/// Removes those of `cells` that the view does not show, the least certain first, until at most `most` are left.
void drop_surplus(Board& board, const Observation& seen, std::vector<CellIndex> cells, int most) {
  int surplus = static_cast<int>(cells.size()) - most;
  std::ranges::stable_sort(cells, {}, [&](CellIndex cell) { return board.state[cell].confidence; });
  for (const CellIndex cell : cells) {
    if (surplus <= 0 || seen.find(cell) != nullptr) continue;
    vacate(board.state[cell]);
    --surplus;
  }
}

}  // namespace

Fleets fleets_of(const Board& board) {
  Fleets fleets{.all = cells_with(board.state, Thing::fleet)};
  for (const CellIndex cell : fleets.all) {
    if (board.state[cell].code == codes::selected_fleet) fleets.selected = cell;
  }
  return fleets;
}

FleetNews fleet_news(const Board& board, const Observation& seen, const Fleets& before) {
  FleetNews news;
  for (const Reading& reading : seen.readings) {
    if (reading.thing != Thing::fleet) continue;
    news.moved |= !among(before.all, reading.cell) && board.state[reading.cell].seen_at != CellState::never;
    news.stayed |= reading.cell == before.selected;
  }
  return news;
}

void settle_fleets(Board& board, const Observation& seen, const Fleets& before, int most) {
  const auto sighted = std::ranges::find(seen.readings, codes::selected_fleet, &Reading::code);
  if (before.selected && thing_of(board.state[*before.selected].code) == Thing::fleet) {
    CellState& earlier = board.state[*before.selected];
    if (sighted == seen.readings.end()) {
      earlier.code = codes::selected_fleet;  // its arrow, two cells up, is often covered or out of the picture
    } else if (seen.find(*before.selected) == nullptr && among(before.all, sighted->cell)) {
      earlier.code = codes::other_fleet;  // the player switched fleets
    } else if (seen.find(*before.selected) == nullptr) {
      vacate(earlier);
    }
  }
  drop_surplus(board, seen, cells_with(board.state, Thing::fleet), most);
  drop_surplus(board, seen, cells_with(board.state, Thing::submarine), 1);
}

}  // namespace mapsight::board
