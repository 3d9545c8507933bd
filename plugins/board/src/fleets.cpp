#include "fleets.hpp"

#include "cell_math.hpp"
#include "merge.hpp"
#include "vocabulary.hpp"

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

/// The cell has lost its fleet to a reading, and could still hold it. It cannot if what a reported move was to take is
/// still there.
bool only_missed(const Board& board, const Observation& seen, const Fleets& before, CellIndex cell) {
  const Thing thing = thing_of(board.state[cell].code);
  const bool refuted = !among(before.witnessed, cell) && (hostile(thing) || thing == Thing::mystery) &&
                       home_of(thing) == board.map.layout[cell].ground && thing != Thing::siren;
  return thing != Thing::fleet && thing != Thing::land && seen.find(cell) != nullptr && !refuted;
}

/// Where the selected fleet is, when neither its cell nor an arrow shows it.
std::optional<CellIndex> recover_selected(Board& board, const Observation& seen, const Fleets& before) {
  const CellIndex last = *before.selected;
  const bool missed = only_missed(board, seen, before, last);
  const bool plainly_gone = !missed || among(seen.whole, last) || board.state[last].searched;
  std::vector<CellIndex> newcomers = cells_with(board.state, Thing::fleet);
  std::erase_if(newcomers, [&](CellIndex cell) { return among(before.all, cell); });
  if (newcomers.size() == 1 && (plainly_gone || board.state[newcomers.front()].seen_at != CellState::never)) {
    return newcomers.front();
  }
  if (!missed) return std::nullopt;
  infer(board.state[last], codes::selected_fleet, plainly_gone ? CellState::lost : inferred_confidence);
  return last;
}

/// Another fleet may have withdrawn or been a wrong reading, so a second plain look at its empty cell removes it.
void recover_others(Board& board, const Observation& seen, const Fleets& before) {
  auto missing = std::ssize(before.all) - std::ssize(cells_with(board.state, Thing::fleet));
  for (const CellIndex cell : before.all) {
    if (missing <= 0 || cell == before.selected || !only_missed(board, seen, before, cell)) continue;
    if (among(seen.whole, cell) && !among(before.witnessed, cell)) continue;
    infer(board.state[cell], codes::other_fleet);
    --missing;
  }
}

}  // namespace

Fleets fleets_of(const Board& board) {
  Fleets fleets{.all = cells_with(board.state, Thing::fleet)};
  for (const CellIndex cell : fleets.all) {
    if (board.state[cell].code == codes::selected_fleet) fleets.selected = cell;
    if (board.state[cell].knowledge == Knowledge::seen) fleets.witnessed.push_back(cell);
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
  if (before.selected && !selected) selected = recover_selected(board, seen, before);
  recover_others(board, seen, before);
  for (const CellIndex cell : cells_with(board.state, Thing::fleet)) {
    board.state[cell].code = std::string(cell == selected ? codes::selected_fleet : codes::other_fleet);
  }
  drop_surplus(board, seen, cells_with(board.state, Thing::fleet), most);
  drop_surplus(board, seen, cells_with(board.state, Thing::submarine), 1);
}

bool fleet_is_lost(const Board& board) {
  const auto selected = std::ranges::find(board.state, codes::selected_fleet, &CellState::code);
  return selected == board.state.end() || selected->lost_fleet();
}

void note_search(Board& board, const Observation& seen) {
  if (fleet_is_lost(board)) {
    for (const CellIndex cell : seen.whole) board.state[cell].searched = true;
  } else {
    for (CellState& cell : board.state) cell.searched = false;
  }
}

}  // namespace mapsight::board
