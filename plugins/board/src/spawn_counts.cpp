#include "spawn_counts.hpp"

#include <limits>

#include "cell_math.hpp"
#include "merge.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

/// How many of a kind spawned after `since` battles, up to and with `until`.
int spawned_between(const Map& map, const Spawned& kind, int since, int until) {
  int count = 0;
  for (const Spawn& spawn : map.spawns) count += spawn.battle > since && spawn.battle <= until ? spawn.*kind.count : 0;
  return count;
}

/// How many of each thing are afloat or gone. Defeated enemies are left out, since they follow from the battles.
struct Census {
  Spawn known;
  int other_battles = 0;  ///< against sirens and bosses
};

Census take_census(const Board& board) {
  Census census;
  for (const CellState& cell : board.state) {
    const Thing thing = thing_of(cell.code);
    for (const Spawned& kind : spawned_things) {
      census.known.*kind.count += static_cast<int>(thing == kind.thing);
      census.known.*kind.count += static_cast<int>(cell.gone == kind.thing && kind.thing != Thing::enemy);
    }
    census.other_battles += static_cast<int>(cell.gone == Thing::siren || cell.gone == Thing::boss);
  }
  return census;
}

Spawn shortfall_of(const Board& board, const Census& census, int battles) {
  Spawn missing;
  for (const Spawned& kind : spawned_things) {
    missing.*kind.count = spawned_between(board.map, kind, CellState::never, battles) - census.known.*kind.count;
  }
  // The battles that were not witnessed were against enemies or, if too many are left for that, against sirens.
  const int unexplained = std::max(0, battles - census.other_battles);
  const int witnessed = static_cast<int>(std::ranges::count(board.state, Thing::enemy, &CellState::gone));
  missing.enemy -= unexplained;
  const int sirens_beaten = std::max(0, std::min({-missing.enemy, missing.siren, unexplained - witnessed}));
  missing.enemy += sirens_beaten;
  missing.siren -= sirens_beaten;
  missing.enemy = std::max(missing.enemy, -census.known.enemy);  // a table may list fewer enemies than battles
  return missing;
}

/// The relative chance that a cell holds a missing thing: the spawns that fell since it was last read.
double opportunity(const Board& board, const Observation& seen, const Spawned& kind, CellIndex place) {
  const CellState& cell = board.state[place];
  const Ground ground = board.map.layout[place].ground;
  const Thing thing = thing_of(cell.code);
  if (!allowed(kind.thing, ground, board.map) || (thing != Thing::nothing && thing != Thing::unknown)) return 0;
  if (kind.thing == Thing::siren && !board.map.siren_moves.every.empty() && board.moves + board.battles > 0) {
    return seen.find(place) == nullptr ? 1 : 0;
  }
  if (ground != kind.ground || cell.gone == kind.thing) return 0;
  return spawned_between(board.map, kind, cell.seen_at, board.battles);
}

void rank_suspects(Board& board, const Observation& seen) {
  const Spawn missing = shortfall(board, board.battles);
  const std::vector<CellIndex> places = board.state.places();
  for (const Spawned& kind : spawned_things) {
    const int count = missing.*kind.count;
    if (count <= 0) continue;
    std::vector<Suspect> suspects;
    double total = 0;
    for (const CellIndex place : places) {
      const double weight = opportunity(board, seen, kind, place);
      if (weight > 0) suspects.push_back({place, kind.thing, weight});
      total += weight;
    }
    // A mystery is taken with no trace, so a missing one is as likely gone as hidden.
    // So is an enemy for which there is no room to spare, while more battles may have been won than are known of.
    const bool may_be_beaten = kind.thing == Thing::enemy && !board.counted && std::ssize(suspects) <= count;
    const double elsewhere = kind.thing == Thing::mystery || may_be_beaten ? total : 0;
    const bool room_to_spare = std::ssize(suspects) > count || elsewhere > 0;
    total += elsewhere;
    for (Suspect& suspect : suspects) {
      constexpr double open_question = 0.95;
      suspect.chance =
          room_to_spare
              ? rounded(std::min(open_question, std::min<double>(count, suspects.size()) * suspect.chance / total))
              : 1;
      board.suspects.push_back(suspect);
    }
  }
  std::ranges::stable_sort(board.suspects, std::greater{}, &Suspect::chance);
}

/// Mysteries are taken with no trace, and a siren may have moved, so only these are certain enough to act on.
bool follows_from_counts(Thing thing) { return thing == Thing::enemy || thing == Thing::boss; }

}  // namespace

Spawn shortfall(const Board& board, int battles) { return shortfall_of(board, take_census(board), battles); }

int least_battles(const Board& board, int at_least) {
  const Census census = take_census(board);
  int best = 0;
  int least_excess = std::numeric_limits<int>::max();
  const auto consider = [&](int battles) {
    const Spawn missing = shortfall_of(board, census, battles);
    int excess = 0;
    for (const Spawned& kind : spawned_things) excess += std::max(0, -(missing.*kind.count));
    if (excess < least_excess) std::tie(least_excess, best) = std::pair(excess, battles);
  };
  consider(at_least);
  for (const Spawn& spawn : board.map.spawns) consider(std::max(at_least, spawn.battle));
  return best;
}

int latest_spawn(const Board& board, Thing thing) {
  const Spawned& kind = *std::ranges::find(spawned_things, thing, &Spawned::thing);
  int latest = CellState::never;
  for (const Spawn& spawn : board.map.spawns) {
    if (spawn.battle <= board.battles && spawn.*kind.count > 0) latest = spawn.battle;
  }
  return latest;
}

std::vector<std::string> unmet_spawns(const Board& board) {
  std::vector<std::string> warnings;
  const Spawn missing = shortfall(board, board.battles);
  for (const Spawned& kind : spawned_things) {
    const int count = missing.*kind.count;
    if (count <= 0 || !follows_from_counts(kind.thing)) continue;
    const auto room = std::ranges::count_if(board.suspects, [&](const Suspect& suspect) {
      return suspect.thing == kind.thing && thing_of(board.state[suspect.cell].code) != kind.thing;
    });
    // Battles that went uncounted explain any shortfall of enemies, but with none read at all it is a suspicious one.
    const bool elastic = kind.thing == Thing::enemy && !board.counted;
    if (elastic ? count < room || !cells_with(board.state, Thing::enemy).empty() : count <= room) continue;
    warnings.push_back("the board is " + counted(count, name_of(kind.thing) + " fleet") +
                       " short of the spawn table by battle " + std::to_string(board.battles) + ", with " +
                       counted(room, "cell") + " left to hide in; a route may run into one that was not read" +
                       (elastic ? ", unless more battles were won" : ""));
  }
  return warnings;
}

void withdraw_inferences(Board& board) {
  for (CellState& cell : board.state) {
    const bool counted = follows_from_counts(thing_of(cell.code)) || (cell.code == codes::empty && cell.seen_at < 0);
    if (cell.knowledge != Knowledge::inferred || !counted) continue;
    cell.code = std::string(cell.cleared ? codes::cleared : codes::unseen);
    cell.knowledge = Knowledge::hidden;
    cell.confidence = 0;
  }
  board.suspects.clear();
}

void infer_from_counts(Board& board, const Observation& seen) {
  rank_suspects(board, seen);
  for (const CellIndex place : board.state.places()) {
    CellState& cell = board.state[place];
    if (cell.knowledge != Knowledge::hidden && !among(seen.hidden, place)) continue;
    const auto suspect = std::ranges::find(board.suspects, place, &Suspect::cell);
    if (suspect == board.suspects.end()) {
      // With no spawn table, only the layout can rule things out.
      const bool barren = board.map.layout[place].ground == Ground::sea;
      const bool ruled_out = board.map.layout[place].ground != Ground::ammo && (barren || !board.map.spawns.empty());
      if (cell.code == codes::unseen && ruled_out) infer(cell, codes::empty);
    } else if (suspect->chance == 1 && follows_from_counts(suspect->thing)) {
      infer(cell, std::ranges::find(spawned_things, suspect->thing, &Spawned::thing)->code);
    } else if (!cell.cleared) {
      cell.code = codes::unseen;
      cell.knowledge = Knowledge::hidden;
      cell.confidence = 0;
    }
  }
}

}  // namespace mapsight::board
