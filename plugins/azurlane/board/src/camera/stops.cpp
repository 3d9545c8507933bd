#include "camera/stops.hpp"

#include <opencv2/core.hpp>

#include "camera/set_cover.hpp"
#include "cell_math.hpp"
#include "placing/observation.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

/// The fewest stops that bring each of `doubts` to one of the `offsets` from the middle.
std::vector<Stop> stops_showing(const Board& board, std::vector<CellIndex> doubts,
                                const std::vector<CellIndex>& offsets) {
  if (doubts.empty()) return {};
  doubts.resize(std::min(doubts.size(), most_to_cover));  // the rest wait for a later frame

  const Camera& camera = board.camera;
  Grid<CellSet> shows(board.state.columns(), board.state.rows());
  for (const CellIndex offset : offsets) {
    for (std::size_t i = 0; i < doubts.size(); ++i) {
      if (shows.contains(doubts[i] - offset)) shows[doubts[i] - offset].set(i);
    }
  }
  // Nearest first, so that of two positions that show the same, the shorter swipe wins.
  cv::Point2d at = camera.focus() + corner_of(*camera.origin);
  const auto distance = [&](CellIndex cell) { return (centre_of(cell) - at).dot(centre_of(cell) - at); };
  std::vector<CellIndex> positions = shows.places();
  constexpr double shortest = 2 * shortest_swipe;  // with room for a gain that is not yet known
  std::erase_if(positions, [&](CellIndex cell) { return distance(cell) < shortest * shortest; });
  std::ranges::stable_sort(positions, {}, distance);
  std::vector<CellSet> sets(positions.size());
  std::ranges::transform(positions, sets.begin(), [&](CellIndex cell) { return shows[cell]; });

  std::vector<std::size_t> chosen = smallest_cover(sets);
  std::vector<Stop> stops;
  while (!chosen.empty()) {
    const auto next = std::ranges::min_element(chosen, {}, [&](std::size_t i) { return distance(positions[i]); });
    stops.push_back(stop_at(camera, positions[*next]));
    at = centre_of(positions[*next]);
    chosen.erase(next);
  }
  return stops;
}

/// The cells that the camera has yet to show. Even a good table may have the boss's battle wrong, so that its cells are
/// among them after each battle. Under survey, so is a cell just beyond each open side.
std::vector<CellIndex> cells_to_show(const Board& board) {
  const bool boss_found = std::ranges::count(board.state, codes::boss, &CellState::code) > 0;
  std::vector<CellIndex> cells = board.state.places();
  std::erase_if(cells, [&](CellIndex place) {
    const CellState& cell = board.state[place];
    const bool for_boss =
        !boss_found && board.map.layout[place].ground == Ground::boss && cell.faced_at < board.battles;
    return cell.code == codes::land ||
           !(for_boss || (cell.faced_at == CellState::never && thing_of(cell.read) != Thing::nothing));
  });
  for (const Doubt& doubt : board.doubts) {
    const bool fresh = board.state[doubt.cell].looks == 0 && !doubt.fleet && !behind_sprite(board, doubt.cell);
    if (fresh && !among(cells, doubt.cell)) cells.push_back(doubt.cell);
  }
  for (const Side& side : sides) {
    if (!board.survey || side.of(board.survey->borders) > 0) continue;
    const int outside = side.outward < 0 ? -1 : side.edge_of(board.state);
    cells.push_back(side.across ? CellIndex{outside, board.state.rows() / 2}
                                : CellIndex{board.state.columns() / 2, outside});
  }
  return cells;
}

/// The cells whose readings disagree with each other or with the rules, and those where a fleet may have started.
std::vector<CellIndex> cells_to_read_again(const Board& board) {
  std::vector<CellIndex> cells;
  for (const Doubt& doubt : board.doubts) {
    if (!behind_sprite(board, doubt.cell)) cells.push_back(doubt.cell);
  }
  const bool missing = std::ranges::any_of(board.fleets, [](const Fleet& fleet) { return !fleet.cell && !fleet.sunk; });
  for (const CellIndex place : missing&& board.moves == 0 ? board.state.places() : std::vector<CellIndex>()) {
    const CellState& cell = board.state[place];
    const bool start = board.map.layout[place].ground == Ground::fleet_start && thing_of(cell.code) != Thing::fleet;
    if (start && (cell.looks < 2 || !cell.searched)) cells.push_back(place);
  }
  std::erase_if(cells, [&](CellIndex place) {
    const CellState& cell = board.state[place];
    const bool flickers = is_object(thing_of(cell.code)) && thing_of(cell.read) != Thing::unknown && cell.repeats == 0;
    return cell.looks >= (flickers ? 2 : 1) * most_looks;
  });
  return cells;
}

}  // namespace

Stop stop_at(const Camera& camera, CellIndex cell) {
  const cv::Point2d swipe = *camera.swipe_to_centre(cell);
  return {cell, {rounded(swipe.x), rounded(swipe.y)}};
}

std::vector<Stop> plan_stops(const Board& board, const Regions& hud) {
  const std::vector<CellIndex> doubts = cells_to_show(board);
  std::vector<CellIndex> unsettled = cells_to_read_again(board);
  const std::optional<CellIndex> fleet = board.fleets[board.selected].cell;
  const bool lost = !fleet || board.state[*fleet].lost_fleet();
  std::erase_if(unsettled, [&](CellIndex cell) { return lost && board.state[cell].looks > 1; });  // search instead
  if (doubts.empty() && unsettled.empty() && !lost) return {};
  const std::vector<CellIndex> offsets = footprint(board.camera, hud);
  std::vector<Stop> stops = stops_showing(board, doubts, offsets);
  if (!stops.empty()) return stops;
  std::vector<CellIndex> whole = offsets;  // with room overhead, without which a fleet is easily missed
  std::erase_if(whole, [&](CellIndex offset) { return !among(offsets, offset + overhead); });
  stops = stops_showing(board, unsettled, whole);
  if (stops.empty()) stops = stops_showing(board, unsettled, offsets);
  if (!stops.empty() || !lost) return stops;

  std::vector<CellIndex> unsearched = board.state.places();
  std::erase_if(unsearched,
                [&](CellIndex cell) { return board.state[cell].searched || board.state[cell].code == codes::land; });
  return stops_showing(board, unsearched, whole);
}

}  // namespace mapsight::board
