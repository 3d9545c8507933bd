#include "tracking/conflicts.hpp"

#include "cell_math.hpp"
#include "tracking/cells.hpp"
#include "tracking/spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

std::vector<Conflict> find_conflicts(const Board& board, const Observation& seen) {
  const Map& map = board.map;
  std::vector<Conflict> conflicts;
  const auto against_layout = [&](CellIndex cell, const std::string& code) {
    conflicts.push_back({cell, code, "the layout has " + map.layout[cell].code + " there"});
  };
  // Each mystery that is no longer there may have brought an enemy.
  const int mysteries = spawned_between(map, *spawned_kind(Thing::mystery), CellState::never, board.battles);
  auto extra_enemies = map.mystery_enemies ? mysteries - std::ssize(cells_with(board.state, Thing::mystery)) : 0;
  for (const CellIndex place : board.state.places()) {
    const CellState& cell = board.state[place];
    const Thing thing = thing_of(cell.code);
    const bool stray = is_object(thing) && !may_stand(map, thing, place);
    if (stray && !(thing == Thing::enemy && is_water(map, place) && extra_enemies-- > 0))
      against_layout(place, cell.code);
    if (!is_water(map, place) && cell.rival_sightings > settled) against_layout(place, cell.rival);
  }
  for (const Reading& reading : seen.readings) {
    constexpr double plain = 0.75;  // less sure land is mostly an island's overhang
    const bool fortress = among(map.fortresses, reading.cell);
    if (reading.thing == Thing::land && reading.confidence >= plain && is_water(map, reading.cell) && !fortress) {
      against_layout(reading.cell, reading.code);
    }
  }

  const Spawn missing = shortfall(board);
  for (const Spawned& kind : spawned_things) {
    const int excess = -(missing.*kind.count);
    if (excess <= 0) continue;
    std::vector<CellIndex> cells = cells_with(board.state, kind.thing);
    std::erase_if(cells, [&](CellIndex cell) { return among(map.fortresses, cell); });
    std::ranges::stable_sort(cells, {}, [&](CellIndex cell) { return board.state[cell].confidence; });
    cells.resize(std::min<std::size_t>(cells.size(), excess));
    for (const CellIndex cell : cells) {
      conflicts.push_back({cell, board.state[cell].code,
                           "one " + name_of(kind.thing) + " more than the spawn table gives by battle " +
                               std::to_string(board.battles)});
    }
  }
  return conflicts;
}

}  // namespace mapsight::board
