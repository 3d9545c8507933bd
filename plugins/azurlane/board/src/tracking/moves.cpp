#include "tracking/moves.hpp"

#include "cell_math.hpp"
#include "tracking/battles.hpp"
#include "tracking/cells.hpp"
#include "tracking/fleets.hpp"
#include "tracking/movers.hpp"
#include "tracking/spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

constexpr int longest_step_limit = 5;  // the game's are from 2 to 5
constexpr std::size_t longest_way = 64;

/// Gives each fleet its number, role and step limit.
void equip(Board& board, const TrackOptions& options) {
  const int learned = board.memory.learned_step_limit;
  for (std::size_t i = 0; i < board.fleets.size(); ++i) {
    Fleet& fleet = board.fleets[i];
    fleet.number = static_cast<int>(i) + 1;
    fleet.role = fleet.number == options.boss_fleet.value_or(options.fleets) ? Role::boss : Role::mob;
    const bool limited = board.map.step_limit > 0 || board.survey;
    fleet.step_limit = limited && i < options.step_limits.size() ? options.step_limits[i] : 0;
    const int limit = step_limit_of(board.map, fleet);
    if (learned > 0 && (limit == 0 || learned < limit)) fleet.step_limit = learned;
  }
}

/// Takes a hostile or a pickup off the board, and returns its code.
std::string take(Board& board, CellIndex place, bool unwitnessed) {
  CellState& cell = board.state[place];
  std::string code = cell.code;
  const Thing thing = thing_of(code);
  if (effect_of(board.map, code) != Effect::hostile) {
    if (thing == Thing::mystery) cell.gone = thing;
    vacate(cell);
    return code;
  }
  const bool may_have_left = may_move(board, thing) && cell.read_at_move < board.moves;
  if (cell.sightings == 0) forget_absentee(board, thing, place);
  record_defeat(board, place, cell.knowledge != Knowledge::seen || may_have_left || unwitnessed);
  return code;
}

/// Ends a move of the selected fleet by the rules, and carries what they did over to the board.
void finish_move(Board& board, State state, CellIndex to) {
  Memory::Track& track = board.memory.tracks[board.selected];
  const bool in_place = board.fleets[board.selected].cell == to;
  const Outcome outcome = arrive(board.map, state, to);
  for (const CellIndex place : outcome.way) {
    Memory::Step& step = track.way.emplace_back(Memory::Step{place, place == to});
    if (std::ranges::count(outcome.taken, place, &Outcome::Taken::cell) > 0)
      step.took = take(board, place, in_place || !track.reported);
    board.state[place].seen_at = board.battles;  // the fleet found nothing else there
  }
  if (track.way.size() > longest_way) track.way.erase(track.way.begin(), track.way.end() - longest_way);
  for (const CellIndex place : board.state.places()) {
    CellState& cell = board.state[place];
    cell.spent = state.cells[place].spent;
    cell.shut = state.cells[place].shut;
    cell.looks = 0;
    if (track.reported) cell.fleet_sightings = 0;
  }
  if (outcome.battles > 0 && board.memory.learned_step_limit == 1) board.memory.learned_step_limit = 0;
  board.fleets = std::move(state.fleets);
  board.battles = state.battles;
  board.moves = state.moves;
  track.sightings = 0;
  track.confidence = track.misses = 0;
}

/// Starts a fleet's way where it is, unless its earlier moves are still in question.
void set_out(Board& board, bool reported) {
  Memory::Track& track = board.memory.tracks[board.selected];
  if (track.sightings > 0) track.way.clear();
  const std::optional<CellIndex> from = board.fleets[board.selected].cell;
  if (from && track.way.empty()) track.way.push_back({*from, true});
  track.reported = reported;
}

void note_ignored(Board& board, IgnoredMove move) {
  const std::optional<IgnoredMove>& before = board.memory.refusal;
  if (before && !move.stopped_at && before->from == move.from && before->to == move.to) move.times = before->times + 1;
  board.move_ignored = move;
  board.memory.refusal = move.stopped_at ? std::nullopt : std::optional(move);
}

/// Puts a hostile on a cell for good: until it is beaten, or the cell is read.
void establish(Board& board, CellIndex place, Thing thing) {
  forget_absentee(board, thing, place);
  infer(board.state[place], spawned_kind(thing)->code);
  board.state[place].sightings = 1;
}

bool unread_since_move(const Board& board, CellIndex cell) {
  return board.state[cell].read_at_move < board.moves && !has_fleet(board, cell);
}

/// Takes back the latest defeat of a siren that was only presumed, and that a refusal calls in question: one just
/// fought on the fleet's cell or, since little else explains the refusal of one step, any.
bool retract_siren_defeat(Board& board, CellIndex place, bool one_step) {
  const std::vector<Memory::Defeat>& defeats = board.memory.defeats;
  const auto presumed = std::find_if(defeats.rbegin(), defeats.rend(), [&](const Memory::Defeat& one) {
    const bool just_here = &one == &defeats.back() && one.cell == place;
    return one.presumed && one.thing == Thing::siren && (just_here || (one_step && may_move(board, Thing::siren)));
  });
  if (presumed == defeats.rend()) return false;
  retract_defeat(board, CellIndex(presumed->cell));
  return true;
}

/// Puts a boss or a siren that the board has not placed where it explains a refusal: under the fleet, or on its way.
bool learn_caught(Board& board, const IgnoredMove& move, std::span<const CellIndex> crossed) {
  constexpr int most_refusals = 3;  // after so many, fighting in place has been tried, and has not helped
  const bool never_fought = retract_siren_defeat(board, move.from, crossed.empty());
  const Spawn missing = shortfall(board);
  const auto unread = std::ranges::find_if(crossed, [&](CellIndex cell) { return unread_since_move(board, cell); });
  if (never_fought && may_move(board, Thing::siren) && unread != crossed.end()) {
    establish(board, *unread, Thing::siren);
    return true;
  }
  if (move.times > most_refusals) return false;
  const bool at_large =
      missing.siren > 0 || std::ranges::count(board.memory.absentees, codes::siren, &Memory::Absentee::code) > 0;
  const bool boss = board.map.layout[move.from].ground == Ground::boss &&
                    (missing.boss > 0 || !table_counts(board.map, Thing::boss)) &&
                    board.state[move.from].seen_at < board.battles;
  const bool siren = never_fought || (at_large && may_move(board, Thing::siren));
  if (boss || siren) establish(board, move.from, boss ? Thing::boss : Thing::siren);
  return boss || siren;
}

/// A siren that was close by is a likelier cause of one refusal than a lost click. The way is tried before the fleet's
/// own cell, since the next move then shows whether that was right.
void blame_unseen_siren(Board& board, CellIndex start, std::span<const CellIndex> crossed) {
  std::vector<CellIndex> places(crossed.begin(), crossed.end());
  std::erase_if(places, [&](CellIndex cell) { return !unread_since_move(board, cell); });
  places.push_back(start);
  for (const CellIndex place : places) {
    if (!take_unseen_siren(board, place)) continue;
    infer(board.state[place], codes::siren);
    board.state[place].sightings = 1;
    return;
  }
}

void forget_refusals(Board& board) {
  for (CellState& cell : board.state) cell.shut = false;
  board.memory.learned_step_limit = 0;
}

}  // namespace

void lift_fleets(Board& board, const TrackOptions& options) {
  board.fleets = fleets_of(board);
  std::vector<Memory::Track>& tracks = board.memory.tracks;
  for (std::size_t i = 0; i < board.fleets.size(); ++i) {
    const std::optional<CellIndex> place = board.fleets[i].cell;
    if (i >= tracks.size()) tracks.emplace_back();
    if (!place) continue;
    CellState& cell = board.state[*place];
    Memory::Track& track = tracks[i];
    if (!track.way.empty() && track.way.back().cell != *place) track.way.clear();  // it was moved by hand
    track.confidence = cell.knowledge == Knowledge::seen ? cell.confidence : 0;
    const int sightings = cell.sightings;
    if (cell.under.empty()) {
      vacate(cell);
    } else {
      infer(cell, std::exchange(cell.under, {}));
      cell.sightings = sightings;
      if (sightings > 0) cell.knowledge = Knowledge::seen;
    }
  }
  if (board.selected >= options.fleets) {
    std::swap(board.fleets.front(), board.fleets[board.selected]);
    std::swap(tracks.front(), tracks[std::exchange(board.selected, 0)]);
  }
  board.fleets.resize(options.fleets);
  tracks.resize(options.fleets);
  equip(board, options);
}

void lower_fleets(Board& board) {
  for (std::size_t i = 0; i < board.fleets.size(); ++i) {
    const std::optional<CellIndex> place = board.fleets[i].cell;
    if (!place) continue;
    const Memory::Track& track = board.memory.tracks[i];
    CellState& cell = board.state[*place];
    if (is_object(thing_of(cell.code))) cell.under = cell.code;
    cell.code = std::cmp_equal(i, board.selected) ? codes::selected_fleet : codes::other_fleet;
    cell.knowledge = track.confidence > 0 ? Knowledge::seen : Knowledge::inferred;
    cell.confidence = track.misses >= plain_miss ? CellState::lost : inferred_confidence;
    if (track.confidence > 0) cell.confidence = track.confidence;
  }
}

void make_reported_moves(Board& board, std::span<const CellIndex> moved) {
  for (const CellIndex to : moved) {
    board.memory.moves_reported = true;
    const bool in_place = board.fleets[board.selected].cell == to;
    // A fleet is sent to its own cell only to fight there. That it was caught explains the moves that were refused.
    if (in_place) forget_refusals(board);
    // What a move meets on a cell that has not been read since the last one may be a battle that nobody counted.
    if (board.state[to].read_at_move < board.moves && !hostile(thing_of(board.state[to].code)) &&
        may_move(board, Thing::siren)) {
      board.memory.exact = false;
    }
    const auto at_large = [&](const Suspect& one) { return one.thing == Thing::siren && may_move(board, one.thing); };
    if (in_place && board.map.layout[to].ground != Ground::ammo && !is_object(thing_of(board.state[to].code)) &&
        std::ranges::any_of(board.suspects, at_large)) {
      infer(board.state[to], codes::siren);
    }
    const auto likely_enemy = [&](const Suspect& one) {
      return one.cell == to && one.thing == Thing::enemy && one.chance >= 0.5;
    };
    if (!in_place && !is_object(thing_of(board.state[to].code)) && std::ranges::any_of(board.suspects, likely_enemy)) {
      infer(board.state[to], codes::some_enemy);
    }
    State state = state_of(board, board.fleets);
    const Course course = check_move(board.map, state, to);
    if (in_place && board.state[to].code == codes::boss) {
      note_ignored(board, {to, to});  // its defeat would have ended the map
    } else if (!in_place && state.has_fleet(to)) {
      board.selected =
          static_cast<int>(std::ranges::find(board.fleets, std::optional(to), &Fleet::cell) - board.fleets.begin());
    } else if (course.refusal != Illegal::own_cell) {
      // A move that seems illegal is made too: the board may be wrong, or the caller may have left out clicks.
      set_out(board, true);
      for (const CellIndex cell : course.way) {
        if (cell != to) board.memory.tracks[board.selected].way.push_back({cell});
      }
      finish_move(board, std::move(state), to);
    }
  }
}

void make_unreported_move(Board& board, std::size_t fleet, CellIndex to, bool fighting) {
  Memory& memory = board.memory;
  const Memory::Track& track = memory.tracks[fleet];
  const bool found =
      !board.fleets[fleet].cell || (track.misses > 0 && track.sightings < settled && memory.moves_reported);
  const bool was_reported = memory.refusal && memory.refusal->to == to;
  const int selected = std::exchange(board.selected, static_cast<int>(fleet));
  const std::optional<CellIndex> from = board.fleets[fleet].cell;
  set_out(board, false);
  // Of two lone readings of one cell, a hostile and then a fleet, either may be wrong. Together they make no battle.
  CellState& there = board.state[to];
  if (!fighting && !was_reported && unreliable_reader(board) && there.knowledge == Knowledge::seen &&
      there.sightings < settled)
    vacate(there);
  State state = state_of(board, board.fleets);
  state.fleet().cell = to;  // it is seen here, so no portal has carried it on
  if (fighting) state.cells[to].piece = {};
  if (found) --state.moves;
  const int seen_at = board.state[to].seen_at;
  finish_move(board, std::move(state), to);
  board.selected = selected;
  if (found) {
    board.state[to].seen_at = seen_at;  // it may have stood here when the boss came
  } else if (!was_reported) {
    memory.unreported_move = board.moves;
    memory.exact = false;
  }
  if (from && !is_object(thing_of(board.state[*from].code))) {  // what seems to be in its place may be the fleet still
    CellState& left = board.state[*from];
    left.seen_at = board.battles;
    left.read_at_move = board.moves;
    left.sightings = settled;
  }
}

void undo_moves(Board& board, std::size_t fleet, std::size_t step) {
  Memory::Track& track = board.memory.tracks[fleet];
  std::vector<Memory::Step>& way = track.way;
  const auto is_stop = [](const Memory::Step& one) { return one.stop; };
  const auto here = way.begin() + static_cast<std::ptrdiff_t>(step);
  const auto start = std::find_if(std::make_reverse_iterator(here + 1), way.rend(), is_stop);
  const auto goal = std::find_if(here + 1, way.end(), is_stop);
  if (track.reported && start != way.rend() && goal != way.end()) {
    note_ignored(board, {start->cell, goal->cell, here->stop ? std::nullopt : std::optional(here->cell)});
  }
  const int selected = std::exchange(board.selected, static_cast<int>(fleet));
  for (; way.size() > step + 1; way.pop_back()) {
    const Memory::Step& last = way.back();
    if (last.stop) board.moves = std::max(0, board.moves - 1);
    for (const Battery& battery : board.map.batteries) {
      if (last.stop && steps_between(battery.cell, last.cell) == 1) board.state[battery.cell].spent = 0;
    }
    if (last.took.empty()) continue;
    CellState& cell = board.state[last.cell];
    if (effect_of(board.map, last.took) == Effect::hostile) retract_defeat(board, last.cell);
    if (cell.gone == Thing::mystery) cell.gone = Thing::nothing;
    if (last.took == codes::ammo) cell.spent = 0;
    infer(cell, last.took);
    cell.knowledge = Knowledge::seen;
    cell.sightings = 1;
  }
  board.selected = selected;
  if (!way.back().stop) ++board.moves;  // cut short, it is a move all the same
  way.back().stop = true;
  board.fleets[fleet].cell = way.back().cell;
  board.memory.unreported_move = std::min(board.memory.unreported_move, board.moves);
  for (CellState& cell : board.state) cell.read_at_move = std::min(cell.read_at_move, board.moves);
  track.sightings = 0;
  track.confidence = track.misses = 0;
}

void learn_from_refusal(Board& board) {
  if (!board.move_ignored || board.move_ignored->stopped_at) return;
  const IgnoredMove move = *board.move_ignored;
  if (move.from == move.to) {
    if (move.times < 2) return;
    vacate(board.state[move.to]);  // there is no boss under the fleet after all
    board.state[move.to].seen_at = board.battles;
    return;
  }
  const Course course = check_move(board.map, state_of(board, board.fleets), move.to);
  if (course.refusal != Illegal::none) return;
  const std::span crossed = std::span(course.way).first(course.way.size() - 1);
  if (move.times == 1) {
    blame_unseen_siren(board, move.from, crossed);
    return;
  }
  if (learn_caught(board, move, crossed)) return;
  const bool enemy_missing = shortfall(board).enemy > 0 || !table_counts(board.map, Thing::enemy);
  for (const CellIndex cell : crossed) {
    const bool unread = board.state[cell].seen_at < board.battles && !has_fleet(board, cell);
    if (!enemy_missing || !unread || !(board.survey || may_stand(board.map, Thing::enemy, cell))) continue;
    establish(board, cell, Thing::enemy);
    return;
  }
  // Ever shorter moves come to one that the game allows, or else to the very step that it does not.
  const int length = static_cast<int>(course.way.size());
  if (length > 1) {
    board.fleets[board.selected].step_limit = board.memory.learned_step_limit =
        std::min(length - 1, longest_step_limit);
  } else if (move.times > 2) {
    board.state[move.to].shut = true;
    board.memory.learned_step_limit = 0;
  }
}

}  // namespace mapsight::board
