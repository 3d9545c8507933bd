#include "camera/stops.hpp"
#include "cell_math.hpp"
#include "tracking/cells.hpp"
#include "tracking/fleets.hpp"
#include "tracking/movers.hpp"
#include "tracking/spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

/// Whether a battle since a cell was last in sight may have brought a hostile that the spawn table does not foretell.
/// Even a good table may have the boss's battle wrong.
bool open_to_surprise(const Board& board, CellIndex place, bool boss_found) {
  const CellState& cell = board.state[place];
  const Map& map = board.map;
  if (std::max(cell.faced_at, cell.seen_at) < board.battles) {
    if (!boss_found && map.layout[place].ground == Ground::boss) return true;
    for (const Thing thing : {Thing::boss, Thing::siren, Thing::enemy}) {
      if ((board.survey || !table_counts(map, thing)) && could_hold(board, thing, place)) return true;
    }
  }
  const auto took_mystery = [&](const Memory::Track& track) {
    return std::ranges::count(track.way, codes::mystery, &Memory::Step::took) > 0;
  };
  const std::optional<CellIndex> fleet = board.fleets[board.selected].cell;
  const bool after_mystery =
      std::ranges::any_of(board.memory.tracks, took_mystery) || (fleet && board.state[*fleet].gone == Thing::mystery);
  return map.mystery_enemies && after_mystery && cell.looks == 0 && is_water(map, place);
}

/// Whether a cell's one reading since it could last have changed is too little to go by.
bool needs_second_reading(const Board& board, CellIndex place, const Spawn& missing) {
  const CellState& cell = board.state[place];
  if (cell.knowledge != Knowledge::seen || cell.sightings >= settled || has_fleet(board, place)) return false;
  const bool unreliable = unreliable_reader(board);
  const Thing thing = thing_of(cell.code);
  if (const Spawned* kind = spawned_kind(thing)) {
    const bool stray = !board.survey && !may_stand(board.map, thing, place);
    const bool sets_the_count = !board.counted && board.battles > 0;
    return unreliable || stray || sets_the_count || missing.*kind->count < 0;
  }
  if (is_object(thing)) return unreliable;
  return std::ranges::any_of(std::array{Thing::boss, Thing::siren, Thing::enemy}, [&](Thing wanted) {
    const bool uncounted =
        board.survey || !table_counts(board.map, wanted) || (wanted == Thing::enemy && board.map.mystery_enemies);
    const bool lacking = missing.*spawned_kind(wanted)->count > 0 && (unreliable || board.counted || board.moves == 0);
    const bool anywhere = wanted == Thing::enemy && board.map.mystery_enemies && board.moves > 0;
    return cell.looks > 0 && ((lacking && could_hold(board, wanted, place)) ||
                              (uncounted && unreliable && (anywhere || could_hold(board, wanted, place))));
  });
}

}  // namespace

std::vector<CellIndex> cells_in_doubt(const Board& board) {
  const bool boss_found = std::ranges::any_of(
      board.state, [](const CellState& cell) { return cell.code == codes::boss && cell.knowledge == Knowledge::seen; });
  std::vector<CellIndex> cells = board.state.places();
  std::erase_if(cells, [&](CellIndex place) {
    const CellState& cell = board.state[place];
    if (cell.code == codes::land) return true;
    if (cell.faced_at == CellState::never && cell.seen_at == CellState::never) return false;
    const bool unread = cell.looks == 0 && cell.read_at_move < board.moves;
    const bool may_have_left = unread && may_move(board, thing_of(cell.code));
    return !may_have_left && !open_to_surprise(board, place, boss_found);
  });
  for (const Suspect& suspect : board.suspects) {
    const CellState& cell = board.state[suspect.cell];
    const bool spawned = spawned_between(board.map, *spawned_kind(suspect.thing), cell.faced_at, board.battles) > 0;
    const bool stale = spawned || (may_move(board, suspect.thing) && cell.looks == 0);
    if (stale && !among(cells, suspect.cell)) cells.push_back(suspect.cell);
  }
  for (const Side& side : sides) {
    if (!board.survey || side.of(board.survey->borders) > 0) continue;
    const int outside = side.outward < 0 ? -1 : side.edge_of(board.state);
    cells.push_back(side.across ? CellIndex{outside, board.state.rows() / 2}
                                : CellIndex{board.state.columns() / 2, outside});
  }
  return cells;
}

std::vector<CellIndex> cells_to_read_again(const Board& board) {
  const Spawn missing = shortfall(board);
  std::vector<CellIndex> cells = board.state.places();
  std::erase_if(cells, [&](CellIndex place) {
    const CellState& cell = board.state[place];
    const bool disputed = !cell.rival.empty() || cell.fleet_sightings > 0;
    return !is_water(board.map, place) || !(disputed || needs_second_reading(board, place, missing));
  });
  for (std::size_t i = 0; i < board.fleets.size(); ++i) {
    const Memory::Track& track = board.memory.tracks[i];
    const bool unsure = (track.misses > 0 && track.misses < misses_to_give_up(board, track)) ||
                        (track.sightings < settled && unreliable_reader(board)) ||
                        (track.sightings == 0 && !track.way.empty());
    if (board.fleets[i].cell && unsure) cells.push_back(*board.fleets[i].cell);
    if (track.sightings == 0 && track.way.size() > 1) cells.push_back(track.way.front().cell);
  }
  std::erase_if(cells, [&](CellIndex place) { return board.state[place].looks >= most_looks; });
  return cells;
}

}  // namespace mapsight::board
