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
  const Reading* arrow = nullptr;
  for (const Reading& reading : seen.readings) {
    const bool taken = reading.code == codes::selected_fleet && board.state[reading.cell].code == reading.code;
    if (taken && (arrow == nullptr || reading.confidence > arrow->confidence)) arrow = &reading;
  }
  // The arrow floats two cells above its fleet, so it is often covered or out of the picture. Unless it is plainly
  // over the other fleet, the one that was selected still is.
  std::optional<CellIndex> selected = before.selected;
  if (selected && thing_of(board.state[*selected].code) != Thing::fleet) selected.reset();
  if (arrow != nullptr) {
    const bool was_there = among(before.all, arrow->cell);
    if (selected && !was_there && seen.find(*selected) == nullptr) vacate(board.state[*selected]);
    if (!selected || !was_there || arrow->confidence >= plain_reading) selected = arrow->cell;
  }
  for (const CellIndex cell : cells_with(board.state, Thing::fleet)) {
    board.state[cell].code = std::string(cell == selected ? codes::selected_fleet : codes::other_fleet);
  }
  drop_surplus(board, seen, cells_with(board.state, Thing::fleet), most);
  drop_surplus(board, seen, cells_with(board.state, Thing::submarine), 1);
}

}  // namespace mapsight::board
