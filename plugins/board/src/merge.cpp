#include "merge.hpp"

#include "cell_math.hpp"
#include "fleets.hpp"
#include "sirens.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

constexpr double point_of_doubt = 0.5;
constexpr double against_layout = 0.49;  // one sighting that the layout forbids stays in doubt; a second settles it
constexpr double surest = 0.99;          // frames repeat each other's mistakes, so agreement never makes certainty

void win_battle(Board& board, CellState& cell) {
  cell.gone = thing_of(cell.code);
  cell.cleared = true;
  ++board.battles;
  board.counted = true;
}

/// Of two readings of one enemy, each character from the one that knows it, or else from the surer.
std::string blend_enemy(const CellState& cell, const Reading& reading) {
  const bool newer = reading.confidence >= cell.confidence;
  std::string code = newer ? reading.code : cell.code;
  const std::string& other = newer ? cell.code : reading.code;
  if (code[0] == codes::enemy_sizes.front()) code[0] = other[0];
  if (code[1] == codes::hulls.back()) code[1] = other[1];
  return code;
}

/// Records what became of the thing on a cell, now that `thing` is there. True if its defeat is only presumed.
bool record_change(Board& board, CellState& cell, Thing thing, bool may_have_moved) {
  const Thing before = thing_of(cell.code);
  if (thing == cell.gone && afloat(thing) && (cell.knowledge == Knowledge::inferred || !cell.cleared)) {
    // It is still there: it had been missed, or a reported move never took place.
    if (cell.cleared) board.battles = std::max(0, board.battles - 1);
    cell.cleared = false;
    cell.gone = Thing::nothing;
  }
  const bool vanished = thing == Thing::nothing && may_have_moved && cell.confidence >= point_of_doubt;
  if (thing != Thing::fleet && !vanished) return false;
  if (before == Thing::mystery) cell.gone = before;
  if (hostile(before)) win_battle(board, cell);
  return hostile(before) && vanished;
}

void merge_reading(Board& board, Reading reading, bool may_have_moved) {
  CellState& cell = board.state[reading.cell];
  const Ground ground = board.map.layout[reading.cell].ground;
  if (ground == Ground::land && !afloat(reading.thing)) {
    cell.code = codes::land;
    cell.knowledge = reading.thing == Thing::land || board.survey ? Knowledge::seen : Knowledge::inferred;
    cell.confidence = board.survey ? rounded(std::min(board.survey->land[reading.cell], surest)) : 1;
    return;
  }
  // Islands overhang their cells, so where the layout has water, land means only that no ship is there.
  if (reading.thing == Thing::land)
    reading = {reading.cell, std::string(codes::empty), Thing::nothing, reading.confidence / 2};
  if (!board.survey && !allowed(reading.thing, ground, board.map))
    reading.confidence = rounded(reading.confidence * against_layout);

  const Thing before = thing_of(cell.code);
  // A weak reading does not overturn a surer memory, but wears it down so that the next one does.
  if (afloat(before) && reading.thing != before && reading.confidence < std::min(plain_reading, cell.confidence)) {
    cell.confidence = reading.confidence;
    return;
  }
  const bool agrees = before == reading.thing && cell.knowledge == Knowledge::seen;
  const bool was_presumed = cell.code == codes::cleared && cell.knowledge == Knowledge::inferred;
  const bool presumed = record_change(board, cell, reading.thing, may_have_moved) || (was_presumed && cell.cleared);

  if (agrees && before == Thing::enemy) reading.code = blend_enemy(cell, reading);
  const double confidence = agrees ? 1 - (1 - cell.confidence) * (1 - reading.confidence) : reading.confidence;
  const bool shows_cleared = reading.thing == Thing::nothing && cell.cleared;
  cell.code =
      reading.thing != Thing::nothing ? reading.code : std::string(shows_cleared ? codes::cleared : codes::empty);
  cell.knowledge = shows_cleared && presumed ? Knowledge::inferred : Knowledge::seen;
  cell.confidence = rounded(std::min(confidence, surest));
}

/// A fleet that is on a gate's key when that is first read has won there, and the gate stays open once it sails on.
void note_keys(Board& board, const Observation& seen) {
  for (const Gate& gate : board.map.gates) {
    for (const CellIndex key : gate.opened_by) {
      const Reading* reading = seen.find(key);
      CellState& cell = board.state[key];
      cell.cleared |= reading != nullptr && reading->thing == Thing::fleet && cell.seen_at == CellState::never;
    }
  }
}

}  // namespace

void vacate(CellState& cell) {
  cell.code = std::string(cell.cleared ? codes::cleared : codes::empty);
  cell.confidence = std::min(cell.confidence, inferred_confidence);
}

void infer(CellState& cell, std::string_view code, double confidence) {
  cell.code = code;
  cell.knowledge = Knowledge::inferred;
  cell.confidence = confidence;
}

void apply_moves(Board& board, std::span<const CellIndex> moved) {
  for (const CellIndex to : moved) {
    for (CellState& cell : board.state) {
      if (cell.code == codes::selected_fleet) vacate(cell);
    }
    CellState& cell = board.state[to];
    if (hostile(thing_of(cell.code))) win_battle(board, cell);
    if (cell.code == codes::mystery) cell.gone = Thing::mystery;
    infer(cell, codes::selected_fleet);
    ++board.moves;
  }
}

void merge(Board& board, const Observation& seen, Reported reported, int fleets) {
  const Fleets before = fleets_of(board);
  const FleetNews news = fleet_news(board, seen, before);
  // A hostile goes only in a battle, and a battle takes a move. Where there was none, its sighting was a mistake.
  const bool may_have_moved = reported.moves > 0 || news.moved || !(news.stayed || reported.swipe);
  if (news.moved && reported.moves == 0) ++board.moves;

  follow_sirens(board, seen, reported.moves);
  for (const Reading& reading : seen.readings) merge_reading(board, reading, may_have_moved);
  settle_fleets(board, seen, before, fleets);
  note_search(board, seen);
  note_keys(board, seen);

  for (const CellIndex place : seen.hidden) {
    if (board.state[place].knowledge == Knowledge::unseen) board.state[place].knowledge = Knowledge::hidden;
  }
  // Stamped last, since the view shows what the battles that it revealed have spawned.
  for (const Reading& reading : seen.readings) board.state[reading.cell].seen_at = board.battles;
  for (const CellIndex place : seen.sight) board.state[place].faced_at = board.battles;
  ++board.views;
}

}  // namespace mapsight::board
