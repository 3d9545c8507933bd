#include "tracking/cells.hpp"

#include "cell_math.hpp"
#include "tracking/battles.hpp"
#include "tracking/spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

constexpr double against_layout = 0.49;  // one sighting that the layout forbids stays in doubt; a second settles it
constexpr double surest = 0.99;          // frames repeat each other's mistakes, so agreement never makes certainty

/// Whether two codes can be readings of the same thing. An enemy's size or hull may be unknown in either.
bool compatible(std::string_view one, std::string_view other) {
  const Thing thing = thing_of(one);
  if (thing != thing_of(other)) return false;
  if (thing != Thing::enemy) return thing != Thing::other || one == other;
  const auto fits = [&](std::size_t i) {
    return one[i] == other[i] || one[i] == codes::some_enemy[i] || other[i] == codes::some_enemy[i];
  };
  return fits(0) && fits(1);
}

/// Merges one view's readings, a cell at a time.
class CellMerger {
 public:
  CellMerger(Board& board, bool unwatched)
      : board_(board), unwatched_(unwatched), unreliable_(unreliable_reader(board)), missing_(shortfall(board)) {}

  void merge(Reading reading) {
    CellState& cell = board_.state[reading.cell];
    if (!is_water(board_.map, reading.cell)) {
      keep_land(cell, reading);
    } else if (stands_unseen(cell, reading)) {
      return;
    } else {
      // Islands overhang their cells, so where the layout has water, land means only that no ship is there.
      if (reading.thing == Thing::land) {
        reading = {reading.cell, std::string(codes::empty), Thing::nothing, reading.confidence / 2};
      }
      if (stray(reading.thing, reading.cell)) reading.confidence = rounded(reading.confidence * against_layout);
      weigh(cell, reading);
    }
    const bool heeded = !reading.covered || cell.rival.empty();
    if (heeded) read_.push_back(reading.cell);
  }

  /// What was read once on a cell that is covered again was most likely the cover, if there is a reason to doubt it.
  void cover(CellIndex place) {
    CellState& cell = board_.state[place];
    if (is_object(thing_of(cell.rival))) drop_rival(cell);
    // The spawn table would show up a wrong enemy, but nothing would a wrong submarine.
    const bool unchecked = unreliable_ && cell.sightings < settled && thing_of(cell.code) == Thing::submarine;
    if (cell.knowledge != Knowledge::seen || !(unchecked || doubtful(cell, place))) return;
    cell = {.knowledge = Knowledge::hidden, .cleared = cell.cleared, .gone = cell.gone, .faced_at = cell.faced_at};
    ++board_.memory.misreadings;
  }

  /// Done last, since the view shows what the battles that it revealed have spawned.
  void stamp() {
    for (const CellIndex place : read_) {
      board_.state[place].seen_at = board_.battles;
      board_.state[place].read_at_move = board_.moves;
    }
  }

 private:
  [[nodiscard]] bool stray(Thing thing, CellIndex place) const {
    return is_object(thing) && !board_.survey && !may_stand(board_.map, thing, place);
  }

  /// Land stays land. What is read on it again and again is only noted, as a rival.
  void keep_land(CellState& cell, const Reading& reading) {
    cell.code = codes::land;
    cell.knowledge = reading.thing == Thing::land || board_.survey ? Knowledge::seen : Knowledge::inferred;
    cell.confidence = board_.survey ? rounded(std::min(board_.survey->land[reading.cell], surest)) : 1;
    if (is_object(reading.thing)) {
      add_rival(cell, reading.code);
    } else {
      drop_rival(cell);
    }
  }

  /// A fortress or a fixed siren is known from the map's data, and a reader may well miss it.
  [[nodiscard]] bool stands_unseen(const CellState& cell, const Reading& reading) const {
    const Thing thing = thing_of(cell.code);
    if (reading.thing == thing || cell.cleared) return false;
    const Map& map = board_.map;
    return (thing == Thing::enemy && among(map.fortresses, reading.cell)) ||
           (thing == Thing::siren && among(map.sirens, reading.cell) && cell.seen_at == CellState::never);
  }

  void weigh(CellState& cell, const Reading& reading) {
    const Thing held = thing_of(cell.code);
    const bool witnessed = cell.knowledge == Knowledge::seen && (is_object(held) || held == Thing::nothing);
    // A cell that a fleet or a hostile has left is empty by the rules, which is as good as a reading.
    const bool left = held == Thing::nothing && cell.seen_at != CellState::never && is_object(reading.thing);
    // No later view could take back a wrong reading of a covered cell.
    const bool suspect =
        reading.covered && unreliable_ && is_object(reading.thing) && !compatible(cell.code, reading.code);
    if (witnessed && compatible(cell.code, reading.code)) {
      confirm(cell, reading);
    } else if (!suspect && (!(witnessed || left) || may_have_come(cell, reading))) {
      replace(cell, reading, 1);
    } else if (may_have_gone(cell, reading)) {
      std::string former = cell.code;
      depart(cell, reading);
      replace(cell, reading, 1);
      cell.rival = std::move(former);
    } else {
      challenge(cell, reading);
    }
  }

  void confirm(CellState& cell, const Reading& reading) {
    const bool may_have_changed = reading.thing == Thing::nothing && cell.read_at_move < board_.moves;
    cell.sightings = may_have_changed ? 1 : std::min(cell.sightings + 1, settled);
    cell.confidence = rounded(std::min(1 - (1 - cell.confidence) * (1 - reading.confidence), surest));
    for (std::size_t i = 0; reading.thing == Thing::enemy && i < cell.code.size(); ++i) {
      if (cell.code[i] == codes::some_enemy[i]) cell.code[i] = reading.code[i];
    }
    drop_rival(cell);
  }

  /// Whether a rule lets the thing that is read have come to an empty cell, or have been missed by its one reading.
  [[nodiscard]] bool may_have_come(const CellState& cell, const Reading& reading) const {
    const Spawned* kind = spawned_kind(reading.thing);
    if (thing_of(cell.code) != Thing::nothing || kind == nullptr) return false;
    const Map& map = board_.map;
    const bool moved = cell.read_at_move < board_.moves;
    if (reading.thing == Thing::enemy && map.mystery_enemies && moved) return true;
    if (stray(reading.thing, reading.cell)) return false;
    if (missing_.*kind->count > 0 && (moved || cell.sightings < settled)) return true;
    const bool spawn_cell =
        board_.survey || spawn_ground(map, reading.cell) == kind->ground || spawns_anywhere(map, *kind);
    const bool battle = cell.seen_at < board_.battles || after_unreported_move(cell) || unwatched_;
    return spawn_cell && battle;
  }

  /// Whether a fleet may have taken what is no longer read, or it was never to be believed.
  [[nodiscard]] bool may_have_gone(const CellState& cell, const Reading& reading) const {
    if (reading.thing != Thing::nothing || reading.confidence < std::min(plain_reading, cell.confidence)) return false;
    return doubtful(cell, reading.cell) ||
           (after_unreported_move(cell) && effect_of(board_.map, cell.code) != Effect::none);
  }

  [[nodiscard]] bool after_unreported_move(const CellState& cell) const {
    return cell.read_at_move < board_.memory.unreported_move;
  }

  [[nodiscard]] bool doubtful(const CellState& cell, CellIndex place) const {
    return cell.sightings < settled && stray(thing_of(cell.code), place);
  }

  /// Accounts for a thing that is gone from its cell: a fleet took it, or else it was a wrong reading.
  void depart(CellState& cell, const Reading& reading) {
    const Effect effect = effect_of(board_.map, cell.code);
    const bool misread = doubtful(cell, reading.cell) || (unreliable_ && cell.sightings < settled);
    const bool taken = (after_unreported_move(cell) || unwatched_) && !misread && reading.thing == Thing::nothing &&
                       cell.code != codes::boss;  // its defeat ends the map
    if (taken && effect == Effect::hostile) {
      presume_defeat(board_, reading.cell);
    } else if (taken && effect == Effect::pickup) {
      cell.gone = thing_of(cell.code) == Thing::mystery ? Thing::mystery : cell.gone;
    } else {
      ++board_.memory.misreadings;
    }
  }

  /// A reading that nothing explains wins only by persisting.
  void challenge(CellState& cell, const Reading& reading) {
    add_rival(cell, reading.code);
    const int needed = unreliable_ && cell.sightings >= settled ? settled + 1 : settled;
    if (cell.rival_sightings < needed) return;
    if (cell.knowledge == Knowledge::seen && is_object(thing_of(cell.code))) depart(cell, reading);
    cell.rival_sightings = 0;
    replace(cell, reading, settled);
  }

  void replace(CellState& cell, const Reading& reading, int sightings) {
    if (is_object(reading.thing)) retract_if_still_there(board_, reading.cell, reading.thing);
    const bool wreck = reading.thing == Thing::nothing && cell.cleared;
    cell.code = reading.thing != Thing::nothing ? reading.code : std::string(wreck ? codes::cleared : codes::empty);
    cell.knowledge = Knowledge::seen;
    cell.confidence = rounded(std::min(reading.confidence, surest));
    cell.sightings = sightings;
    cell.rival.clear();
    cell.rival_sightings = 0;
  }

  void add_rival(CellState& cell, const std::string& code) {
    if (!compatible(cell.rival, code)) drop_rival(cell);
    cell.rival = code;
    cell.rival_sightings = std::min(cell.rival_sightings + 1, settled + 1);
  }

  void drop_rival(CellState& cell) {
    if (cell.rival_sightings > 0) ++board_.memory.misreadings;
    cell.rival.clear();
    cell.rival_sightings = 0;
  }

  Board& board_;
  bool unwatched_;
  bool unreliable_;
  Spawn missing_;
  std::vector<CellIndex> read_;
};

}  // namespace

void vacate(CellState& cell) { infer(cell, cell.cleared ? codes::cleared : codes::empty); }

void infer(CellState& cell, std::string_view code) {
  cell.code = code;
  cell.knowledge = Knowledge::inferred;
  cell.confidence = inferred_confidence;
  cell.sightings = cell.rival_sightings = 0;
  cell.rival.clear();
}

void merge_readings(Board& board, const Observation& seen, bool unwatched) {
  CellMerger merger(board, unwatched);
  for (const Reading& reading : seen.readings) {
    // A fleet covers its cell, unless the view names both. One that has just fought there may be shown still at it.
    const bool covered = has_fleet(board, reading.cell) && (reading.fleet.empty() || just_won_on(board, reading.cell));
    if (reading.thing != Thing::fleet && !covered) merger.merge(reading);
  }
  for (const CellIndex place : seen.hidden) {
    if (among(seen.sight, place) && !has_fleet(board, place)) merger.cover(place);
  }
  merger.stamp();
}

}  // namespace mapsight::board
