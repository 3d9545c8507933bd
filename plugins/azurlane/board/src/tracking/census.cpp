#include "tracking/census.hpp"

#include "cell_math.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

Spawn shortfall(const Board& board) {
  const Map& map = board.map;
  Spawn missing;
  for (const Spawned& kind : spawned_things) missing.*kind.count = spawned_between(map, kind, -1, board.battles);
  missing.siren +=
      std::max(0, static_cast<int>(map.sirens.size()) - spawned_between(map, *spawned_kind(Thing::siren), -1, 0));
  int unwitnessed = board.battles - static_cast<int>(std::ranges::count(patrols_without(map, board.memory.patrols),
                                                                        std::optional<int>()));
  for (const CellIndex place : board.state.places()) {
    const CellState& cell = board.state[place];
    const Thing thing = thing_of(code_under_fleet(cell));
    const bool fortress = among(map.fortresses, place);
    const bool extra = (fortress && !cell.cleared) || (map.mystery_enemies && !may_stand(map, thing, place));
    if (const Spawned* kind = spawned_kind(thing); kind != nullptr && !extra) --(missing.*kind->count);
    if (const Spawned* kind = spawned_kind(cell.gone); kind != nullptr && !fortress) --(missing.*kind->count);
    if (hostile(cell.gone) || (fortress && cell.cleared)) --unwitnessed;
  }
  // The other battles were against enemies or, if too many are left for that, against sirens.
  const int sirens = std::clamp(std::min(unwitnessed - missing.enemy, missing.siren), 0, std::max(0, unwitnessed));
  missing.siren -= sirens;
  missing.enemy -= std::max(0, unwitnessed) - sirens;
  for (const Spawned& kind : spawned_things) {
    const int shown = static_cast<int>(cells_with(board.state, kind.thing).size());
    int& count = missing.*kind.count;
    count = board.survey || !table_counts(map, kind.thing) ? 0 : std::max(count, -shown);
  }
  return missing;
}

int least_battles(Board board) {
  const auto excess = [&](int battles) {
    board.battles = battles;
    const Spawn missing = shortfall(board);
    int sum = 0;
    for (const Spawned& kind : spawned_things) sum += std::max(0, -(missing.*kind.count));
    return sum;
  };
  std::vector<int> counts{board.battles};
  for (const Spawn& spawn : board.map.spawns) counts.push_back(std::max(counts.front(), spawn.battle));
  return std::ranges::min(counts, {}, excess);
}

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
    const Thing thing = thing_of(code_under_fleet(cell));
    const bool stray = is_object(thing) && !may_stand(map, thing, place);
    if (stray && !(thing == Thing::enemy && is_water(map, place) && extra_enemies-- > 0))
      against_layout(place, std::string(code_under_fleet(cell)));
    if (!is_water(map, place) && !stray && is_object(thing_of(cell.read)) && cell.repeats > 1)
      against_layout(place, cell.read);
  }
  for (const Reading& reading : seen.readings) {
    constexpr double plain = 0.75;  // less sure land is mostly an island's overhang
    const bool fortress = among(map.fortresses, reading.cell);
    if (reading.thing == Thing::land && reading.confidence >= plain && is_water(map, reading.cell) && !fortress &&
        map.layout[reading.cell].ground != Ground::unknown) {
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

std::vector<std::string> unmet_spawns(const Board& board) {
  std::vector<std::string> warnings;
  const Spawn missing = shortfall(board);
  for (const Thing thing : {Thing::boss, Thing::enemy}) {
    const int count = missing.*spawned_kind(thing)->count;
    if (count <= 0) continue;
    const auto room = std::ranges::count_if(board.suspects, [&](const Suspect& suspect) {
      const CellState& cell = board.state[suspect.cell];
      const bool in_plain_sight = thing_of(cell.code) == Thing::nothing && cell.looks > 0 && cell.read == codes::empty;
      return suspect.thing == thing && thing_of(code_under_fleet(cell)) != thing && !in_plain_sight;
    });
    // Battles that went uncounted explain any shortfall of enemies, but with none read at all it is a suspicious one.
    const bool elastic = thing == Thing::enemy && !board.counted;
    if (elastic ? count < room || !cells_with(board.state, Thing::enemy).empty() : count <= room) continue;
    warnings.push_back("the board is " + counted(count, name_of(thing) + " fleet") +
                       " short of the spawn table by battle " + std::to_string(board.battles) + ", with " +
                       counted(room, "cell") + " left to hide in; a route may run into one that was not read" +
                       (elastic ? ", unless more battles were won" : ""));
  }
  return warnings;
}

}  // namespace mapsight::board
