#include "tracking/suspects.hpp"

#include "cell_math.hpp"
#include "tracking/cells.hpp"
#include "tracking/movers.hpp"
#include "tracking/spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

/// The relative chance that a cell holds a missing thing: the spawns that fell since it was last read, and for a kind
/// that moves, a little for any cell not read since the last move.
double opportunity(const Board& board, const Spawned& kind, CellIndex place) {
  if (!could_hold(board, kind.thing, place)) return 0;
  const CellState& cell = board.state[place];
  const bool spawn_cell = spawn_ground(board.map, place) == kind.ground || spawns_anywhere(board.map, kind);
  const bool free = cell.gone != kind.thing && (kind.thing == Thing::boss || !has_fleet(board, place));
  const int spawns = spawn_cell && free ? spawned_between(board.map, kind, cell.seen_at, board.battles) : 0;
  constexpr double wandered = 0.25;
  const bool may_have_moved = may_move(board, kind.thing) && board.moves + board.battles > 0;
  return spawns + (may_have_moved && cell.read_at_move < board.moves ? wandered : 0);
}

/// The cells for `count` things of a kind that have spawned and were never seen.
std::vector<Suspect> spawn_suspects(const Board& board, const Spawned& kind, int count) {
  std::vector<Suspect> suspects;
  double total = 0;
  for (const CellIndex place : board.state.places()) {
    const double weight = opportunity(board, kind, place);
    if (weight > 0) suspects.push_back({place, kind.thing, weight});
    total += weight;
  }
  // A mystery is taken with no trace, so a missing one is as likely gone as hidden. So is a hostile for which there is
  // no room to spare, while more battles may have been won than are known of.
  const bool all_on_record = std::ssize(board.memory.defeats) >= board.battles;
  const bool may_be_beaten =
      (kind.thing == Thing::enemy && !board.counted) || (kind.thing == Thing::siren && !all_on_record);
  const bool may_be_gone = kind.thing == Thing::mystery || (may_be_beaten && std::ssize(suspects) <= count);
  const bool room_to_spare = std::ssize(suspects) > count || may_be_gone;
  const double expected = std::min<double>(count, suspects.size()) / (may_be_gone ? 2 * total : total);
  for (Suspect& suspect : suspects) {
    constexpr double open_question = 0.95;
    suspect.chance = room_to_spare ? rounded(std::min(open_question, suspect.chance * expected)) : 1;
  }
  return suspects;
}

void add_suspects(Board& board, const std::vector<Suspect>& more) {
  for (const Suspect& suspect : more) {
    const auto same = std::ranges::find_if(
        board.suspects, [&](const Suspect& one) { return one.cell == suspect.cell && one.thing == suspect.thing; });
    if (same == board.suspects.end()) {
      board.suspects.push_back(suspect);
    } else {
      same->chance = std::max(same->chance, suspect.chance);
    }
  }
}

/// Suspects the cells within reach of each absentee, and puts it on one that is likelier than all the rest together.
/// It is forgotten if it has nowhere to be, or if the table has no place for it. Returns how many are kept.
int seek_absentees(Board& board, const Spawned& kind, int missing) {
  constexpr double likely = 0.6;
  const bool counted = table_counts(board.map, kind.thing) && !board.survey;
  int kept = 0;
  std::vector<Memory::Absentee> absentees = std::exchange(board.memory.absentees, {});
  std::ranges::reverse(absentees);  // the latest first
  for (const Memory::Absentee& one : absentees) {
    if (thing_of(one.code) == kind.thing) {
      const std::vector<Suspect> places = hiding_places(board, one);
      if (places.empty() || (counted && kept >= missing)) continue;
      ++kept;
      add_suspects(board, places);
      const Suspect& best = *std::ranges::max_element(places, {}, &Suspect::chance);
      if (best.chance >= likely) infer(board.state[best.cell], one.code);
    }
    board.memory.absentees.insert(board.memory.absentees.begin(), one);
  }
  return kept;
}

/// A covered cell is unknown while it is a suspect, and else empty if the map's data rules everything out.
void settle_covered(Board& board, CellIndex place) {
  CellState& cell = board.state[place];
  if (is_object(thing_of(cell.code)) || !is_water(board.map, place) || has_fleet(board, place)) return;
  if (std::ranges::count(board.suspects, place, &Suspect::cell) > 0) {
    if (cell.cleared) return;
    cell.code = codes::unseen;
    cell.knowledge = Knowledge::hidden;
    cell.confidence = 0;
    return;
  }
  const auto ruled_out = [&](const Spawned& kind) {
    return table_counts(board.map, kind.thing) || !may_stand(board.map, kind.thing, place);
  };
  if (cell.code == codes::unseen && board.map.layout[place].ground != Ground::ammo &&
      std::ranges::all_of(spawned_things, ruled_out)) {
    infer(cell, codes::empty);
  }
}

}  // namespace

void infer_from_counts(Board& board, const Observation& seen) {
  const Spawn missing = shortfall(board);
  for (const Spawned& kind : spawned_things) {
    const int count = missing.*kind.count - seek_absentees(board, kind, missing.*kind.count);
    if (count <= 0) continue;
    const std::vector<Suspect> suspects = spawn_suspects(board, kind, count);
    add_suspects(board, suspects);
    for (const Suspect& suspect : suspects) {
      if (suspect.chance == 1) infer(board.state[suspect.cell], kind.code);
    }
  }
  std::ranges::stable_sort(board.suspects, std::greater{}, &Suspect::chance);
  if (board.survey) return;
  for (const CellIndex place : board.state.places()) {
    if (board.state[place].knowledge == Knowledge::hidden || among(seen.hidden, place)) settle_covered(board, place);
  }
}

void withdraw_inferences(Board& board) {
  for (CellState& cell : board.state) {
    const bool from_counts = hostile(thing_of(cell.code)) || (cell.code == codes::empty && cell.seen_at < 0);
    if (cell.knowledge != Knowledge::inferred || cell.sightings > 0 || !from_counts) continue;
    const bool pictured = cell.code == codes::empty || cell.seen_at >= 0 || cell.faced_at >= 0;
    cell.code = std::string(cell.cleared ? codes::cleared : codes::unseen);
    cell.knowledge = pictured ? Knowledge::hidden : Knowledge::unseen;
    cell.confidence = 0;
  }
  board.suspects.clear();
}

std::vector<std::string> unmet_spawns(const Board& board) {
  std::vector<std::string> warnings;
  const Spawn missing = shortfall(board);
  for (const Thing thing : {Thing::boss, Thing::enemy}) {
    const int count = missing.*spawned_kind(thing)->count;
    if (count <= 0) continue;
    const auto room = std::ranges::count_if(board.suspects, [&](const Suspect& suspect) {
      return suspect.thing == thing && thing_of(code_under_fleet(board.state[suspect.cell])) != thing;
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
