#include "tracking/spawn_counts.hpp"

#include <limits>

#include "cell_math.hpp"
#include "tracking/cells.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

/// What a board holds and has held, by kind. Beaten enemies follow from the battles, so they are counted apart.
struct Census {
  Spawn known;
  Spawn strays;  ///< where the layout does not allow them, so that they may or may not be the table's
  int enemy_battles = 0;
  int other_battles = 0;
};

Census take_census(const Board& board, int least_sightings) {
  const Map& map = board.map;
  Census census;
  for (const CellIndex place : board.state.places()) {
    const CellState& cell = board.state[place];
    census.known.mystery += static_cast<int>(cell.gone == Thing::mystery);
    const Spawned* kind = spawned_kind(thing_of(code_under_fleet(cell)));
    if (kind == nullptr || cell.sightings < least_sightings || (among(map.fortresses, place) && !cell.cleared))
      continue;
    if (may_stand(map, kind->thing, place)) {
      ++(census.known.*kind->count);
    } else if (kind->thing != Thing::enemy || !map.mystery_enemies) {
      ++(census.strays.*kind->count);
    }
  }
  for (const Memory::Defeat& defeat : board.memory.defeats) {
    ++(defeat.thing == Thing::enemy ? census.enemy_battles : census.other_battles);
    census.known.siren += static_cast<int>(defeat.thing == Thing::siren);
    census.known.boss += static_cast<int>(defeat.thing == Thing::boss);
  }
  return census;
}

Spawn shortfall_of(const Board& board, const Census& census, int battles) {
  const Map& map = board.map;
  Spawn missing;
  for (const Spawned& kind : spawned_things) {
    missing.*kind.count = spawned_between(map, kind, CellState::never, battles) - census.known.*kind.count;
  }
  const int listed_at_start = spawned_between(map, *spawned_kind(Thing::siren), CellState::never, 0);
  missing.siren += std::max(0, static_cast<int>(map.sirens.size()) - listed_at_start);
  // The battles that were not witnessed were against enemies or, if too many are left for that, against sirens.
  const int unexplained = std::max(0, battles - census.other_battles);
  missing.enemy -= unexplained;
  const int sirens_beaten = std::max(0, std::min({-missing.enemy, missing.siren, unexplained - census.enemy_battles}));
  missing.enemy += sirens_beaten;
  missing.siren -= sirens_beaten;
  missing.enemy = std::max(missing.enemy, -census.known.enemy);  // a table may list fewer enemies than battles
  for (const Spawned& kind : spawned_things) {
    int& count = missing.*kind.count;
    count -= std::clamp(count, 0, census.strays.*kind.count);
    if (board.survey || !table_counts(map, kind.thing)) count = 0;
  }
  return missing;
}

int excess_of(const Spawn& missing) {
  int excess = 0;
  for (const Spawned& kind : spawned_things) excess += std::max(0, -(missing.*kind.count));
  return excess;
}

}  // namespace

Spawn shortfall(const Board& board) { return shortfall_of(board, take_census(board, 0), board.battles); }

Spawn settled_shortfall(const Board& board, int battles) {
  return shortfall_of(board, take_census(board, settled), battles);
}

int least_battles(const Board& board, int at_least) {
  const Census census = take_census(board, 0);
  int best = 0;
  int least_excess = std::numeric_limits<int>::max();
  const auto consider = [&](int battles) {
    const int excess = excess_of(shortfall_of(board, census, battles));
    if (excess < least_excess) std::tie(least_excess, best) = std::pair(excess, battles);
  };
  consider(at_least);
  for (const Spawn& spawn : board.map.spawns) consider(std::max(at_least, spawn.battle));
  return best;
}

int fitting_battles(const Board& board) {
  const Census sure = take_census(board, settled);
  const auto too_many = [&](int battles) { return excess_of(shortfall_of(board, sure, battles)) > 0; };
  const Census all = take_census(board, 0);
  const auto too_few = [&](int battles) {
    const Spawn missing = shortfall_of(board, all, battles);
    return std::ranges::any_of(std::array{Thing::boss, Thing::enemy}, [&](Thing thing) {
      const int count = missing.*spawned_kind(thing)->count;
      return count > 0 && count > std::ranges::count_if(board.state.places(), [&](CellIndex place) {
                            const CellState& cell = board.state[place];
                            return (cell.sightings < settled || cell.seen_at < board.battles) &&
                                   could_hold(board, thing, place);
                          });
    });
  };
  if (!too_many(board.battles) && !too_few(board.battles)) return board.battles;
  // Battles may have gone unseen, but a witnessed one stands. What is only missing may have found no cell to spawn on.
  const int highest = too_many(board.battles) ? board.map.spawns.back().battle : board.battles;
  int best = board.battles;
  for (int battles = static_cast<int>(board.memory.defeats.size()); battles <= highest; ++battles) {
    const bool nearer = best == board.battles || std::abs(battles - board.battles) < std::abs(best - board.battles);
    if (nearer && !too_many(battles) && !too_few(battles)) best = battles;
  }
  return best;
}

bool could_hold(const Board& board, Thing thing, CellIndex place) {
  if (is_object(thing_of(board.state[place].code)) || !is_water(board.map, place)) return false;
  if (has_fleet(board, place) && thing != Thing::boss && thing != Thing::siren) return false;
  return board.survey || may_stand(board.map, thing, place);
}

}  // namespace mapsight::board
