#include "tracking/battles.hpp"

#include "cell_math.hpp"
#include "tracking/cells.hpp"
#include "tracking/movers.hpp"
#include "tracking/spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

using Defeats = std::vector<Memory::Defeat>;

/// The latest that `wanted` accepts, or the end.
template <class Wanted>
Defeats::iterator latest_defeat(Defeats& defeats, Wanted wanted) {
  const auto found = std::find_if(defeats.rbegin(), defeats.rend(), wanted);
  return found == defeats.rend() ? defeats.end() : std::prev(found.base());
}

/// Sets the count. A better estimate is no new battle, so it makes no reading stale.
void set_count(Board& board, int battles, bool estimate) {
  for (CellState& cell : board.state) {
    for (int* stamp : {&cell.seen_at, &cell.faced_at}) {
      if (*stamp == CellState::never) continue;
      *stamp = std::clamp(*stamp + (estimate ? battles - board.battles : 0), 0, battles);
    }
  }
  board.battles = battles;
}

void retract(Board& board, Defeats::iterator defeat) {
  const CellIndex place = defeat->cell;
  Defeats& defeats = board.memory.defeats;
  defeats.erase(defeat);
  const auto earlier = latest_defeat(defeats, [&](const Memory::Defeat& one) { return one.cell == place; });
  CellState& cell = board.state[place];
  cell.cleared = earlier != defeats.end();
  cell.gone = cell.cleared ? earlier->thing : Thing::nothing;
  if (cell.code == codes::cleared && !cell.cleared) cell.code = codes::empty;
  set_count(board, std::max(0, board.battles - 1), false);
  int& ammo = board.fleets[board.selected].ammo;
  ammo = std::min(ammo + 1, std::max(ammo, full_ammo));
}

/// A battle that the caller counted and tracking did not was most likely with what no view shows.
void explain_extra_battle(Board& board) {
  const std::optional<CellIndex> place = board.fleets[board.selected].cell;
  if (place && effect_of(board.map, board.state[*place].code) == Effect::hostile) {
    record_defeat(board, *place, false);
    return;
  }
  for (const std::vector<CellIndex>& patrol : board.map.patrols) {
    if (!place || !among(patrol, *place) || patrol_beaten(board, patrol)) continue;
    board.memory.defeats.push_back({*place, Thing::other});
    return;
  }
  const bool siren_at_large = shortfall(board).siren > 0 && may_move(board, Thing::siren);
  if (place && siren_at_large && board.memory.moves_reported) {  // it had caught the fleet
    forget_absentee(board, Thing::siren, *place);
    infer(board.state[*place], codes::siren);
    record_defeat(board, *place, true);
    return;
  }
  board.memory.unreported_move = ++board.moves;
}

}  // namespace

void record_defeat(Board& board, CellIndex place, bool presumed) {
  const Map& map = board.map;
  CellState& cell = board.state[place];
  const Thing thing = thing_of(cell.code);
  const bool fortress = among(map.fortresses, place) && !cell.cleared;
  const bool from_mystery = thing == Thing::enemy && map.mystery_enemies && !may_stand(map, thing, place);
  cell.gone = fortress || from_mystery ? Thing::other : thing;
  cell.cleared = true;
  board.memory.defeats.push_back({place, cell.gone, presumed});
  board.counted = true;
  vacate(cell);
}

void presume_defeat(Board& board, CellIndex place) {
  const bool in_the_count = std::ssize(board.memory.defeats) < board.battles;
  if (board.memory.exact && !in_the_count) return;
  record_defeat(board, place, true);
  if (board.memory.exact) return;
  ++board.battles;
  int& ammo = board.fleets[board.selected].ammo;
  ammo = std::max(0, ammo - 1);
}

void retract_defeat(Board& board, CellIndex place) {
  const auto defeat = latest_defeat(board.memory.defeats, [&](const Memory::Defeat& one) { return one.cell == place; });
  if (defeat != board.memory.defeats.end()) retract(board, defeat);
}

void retract_if_still_there(Board& board, CellIndex place, Thing thing) {
  CellState& cell = board.state[place];
  if (thing == Thing::mystery && cell.gone == thing) cell.gone = Thing::nothing;
  const auto defeat = latest_defeat(board.memory.defeats, [&](const Memory::Defeat& one) { return one.cell == place; });
  // A hostile that moves may be another, which has come to the wreck.
  const bool same =
      defeat != board.memory.defeats.end() && defeat->thing == thing && moves_of(board.map, thing) == nullptr;
  if (same && defeat->presumed) retract(board, defeat);
}

void accept_count(Board& board, int battles) {
  Defeats& defeats = board.memory.defeats;
  while (board.battles > battles) {
    const auto defeat =
        latest_defeat(defeats, [&](const Memory::Defeat& one) { return one.presumed || board.map.decoys; });
    if (defeat == defeats.end()) break;
    retract(board, defeat);
  }
  board.counted |= board.views > 0 && board.memory.moves_reported && battles == board.battles + 1;
  if (board.counted && battles > board.battles) {
    explain_extra_battle(board);
    int& ammo = board.fleets[board.selected].ammo;
    ammo = std::max(0, ammo - (battles - board.battles));
  }
  set_count(board, battles, !board.counted);
  board.counted = board.memory.exact = true;
}

void estimate_count(Board& board) {
  if (!board.counted) {
    set_count(board, least_battles(board), true);
    return;
  }
  Defeats& defeats = board.memory.defeats;
  const auto siren =
      latest_defeat(defeats, [](const Memory::Defeat& one) { return one.presumed && one.thing == Thing::siren; });
  if (siren != defeats.end() && settled_shortfall(board, board.battles).siren < 0) retract(board, siren);
  if (!board.memory.exact) set_count(board, fitting_battles(board), true);
}

}  // namespace mapsight::board
