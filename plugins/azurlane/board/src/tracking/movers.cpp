#include "tracking/movers.hpp"

#include "cell_math.hpp"
#include "tracking/assignment.hpp"
#include "tracking/cells.hpp"
#include "tracking/spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

constexpr std::size_t most_movers = 64;  // real maps have under 20; it bounds the work on a damaged board

// The costs of the explanations. Only their order matters.
constexpr int stayed_out_of_sight = 5;
constexpr int newly_found = 8;
constexpr int moved = 14;  // and the square of the steps, up to `far_moved`
constexpr int far_moved = 25;
constexpr int changed_looks = 30;
constexpr int went_missing = 60;
constexpr int came_from_nowhere = 100;
constexpr int cannot_be = 10000;

/// The steps to each cell that a hostile can have reached, some fleet moves after it was seen. A picture may be taken
/// between a fleet's move and the hostiles', so one turn is always possible.
Grid<int> reach_of(const Board& board, const Memory::Absentee& last_seen) {
  const Thing thing = thing_of(last_seen.code);
  const SirenMoves& rule = thing == Thing::siren ? board.map.siren_moves : board.map.enemy_moves;
  const int period = rule.every.empty() ? 1 : std::ranges::min(rule.every);
  const int turns = std::clamp((board.moves - last_seen.move + period - 1) / period, 1, 1000);
  return steps_from(board.map, last_seen.cell, rule.reach * turns,
                    [&](CellIndex from, CellIndex to) { return hostile_may_step(board.map, thing, from, to); });
}

/// Follows one kind of hostile through one view.
class Follower {
 public:
  Follower(Board& board, const Observation& seen, Thing thing, bool swiped)
      : board_(board), seen_(seen), thing_(thing), swiped_(swiped) {
    const auto fortress = [&](CellIndex cell) {
      return among(board.map.fortresses, cell) && !board.state[cell].cleared;
    };
    for (const CellIndex cell : cells_with(board.state, thing)) {
      const CellState& state = board.state[cell];
      if (!fortress(cell)) known_.push_back({cell, state.code, std::max(0, state.read_at_move)});
    }
    on_board_ = known_.size();
    std::vector<Memory::Absentee>& absentees = board.memory.absentees;
    const auto of_this_kind = [&](const Memory::Absentee& one) { return thing_of(one.code) == thing; };
    std::ranges::copy_if(absentees, std::back_inserter(known_), of_this_kind);
    for (const Reading& reading : seen.readings) {
      if (reading.thing == thing && read(reading.cell) != nullptr && is_water(board.map, reading.cell) &&
          !fortress(reading.cell)) {
        sighted_.push_back(&reading);
      }
    }
    const int unfound = shortfall(board).*spawned_kind(thing)->count - static_cast<int>(known_.size() - on_board_);
    counted_ = table_counts(board.map, thing) && !board.survey;
    room_for_more_ = unfound > 0 || !counted_ || !board.counted;
    if (known_.size() + sighted_.size() > most_movers) known_.clear();
    if (!known_.empty()) std::erase_if(absentees, of_this_kind);
  }

  void follow() {
    if (known_.empty()) return;
    const std::vector<int> columns = cheapest_assignment(costs());
    std::vector<std::pair<std::size_t, CellIndex>> arrivals;
    for (std::size_t i = 0; i < known_.size(); ++i) {
      const bool paired = columns[i] < std::ssize(sighted_);
      if (paired && (i >= on_board_ || sighted_[columns[i]]->cell != known_[i].cell)) {
        arrivals.emplace_back(i, sighted_[columns[i]]->cell);
      } else if (paired || (i < on_board_ && !has_left(i))) {
        continue;
      } else if (i >= on_board_ || counted_ || board_.state[known_[i].cell].sightings >= settled ||
                 !unreliable_reader(board_)) {
        board_.memory.absentees.push_back(known_[i]);
      }
      if (i < on_board_) vacate(board_.state[known_[i].cell]);
    }
    for (const auto& [i, cell] : arrivals) {
      infer(board_.state[cell], known_[i].code);
      if (cell != known_[i].cell) board_.followed.push_back({known_[i].cell, cell});
    }
  }

 private:
  /// Null also for a cell that a fleet covers, or that is read as one.
  [[nodiscard]] const Reading* read(CellIndex cell) const {
    const Reading* reading = seen_.find(cell);
    if (reading == nullptr || reading->thing == Thing::fleet) return nullptr;
    return has_fleet(board_, cell) && (reading->fleet.empty() || just_won_on(board_, cell)) ? nullptr : reading;
  }

  /// After a mere swipe, one that has been seen since the last move is where it was. Nor does one leave a fleet.
  [[nodiscard]] bool had_a_turn(std::size_t i) const {
    if (i >= on_board_) return true;
    const CellState& state = board_.state[known_[i].cell];
    const bool never_seen = state.seen_at == CellState::never;
    return !has_fleet(board_, known_[i].cell) && (known_[i].move < board_.moves || !(swiped_ || never_seen));
  }

  [[nodiscard]] bool has_left(std::size_t i) const { return had_a_turn(i) && read(known_[i].cell) != nullptr; }

  /// The cost of a sighting that is none of the known ones.
  [[nodiscard]] int as_newcomer(CellIndex cell) const {
    const CellState& state = board_.state[cell];
    const bool spawned =
        state.seen_at < board_.battles && (board_.survey || spawn_ground(board_.map, cell) == home_of(thing_));
    const bool wandered_in = counted_ && board_.counted && state.read_at_move < board_.moves;
    return room_for_more_ && (state.seen_at == CellState::never || spawned || wandered_in) ? newly_found
                                                                                           : came_from_nowhere;
  }

  /// A row for each known one. A column for each sighting, then one for each that is left without.
  [[nodiscard]] Grid<int> costs() const {
    const int sightings = static_cast<int>(sighted_.size());
    Grid<int> cost(sightings + static_cast<int>(known_.size()), static_cast<int>(known_.size()));
    for (int row = 0; row < cost.rows(); ++row) {
      const Memory::Absentee& one = known_[row];
      const bool placed = std::cmp_less(row, on_board_);
      const Grid<int> steps = reach_of(board_, one);
      for (int column = 0; column < cost.columns(); ++column) {
        int value = !placed || read(one.cell) != nullptr ? went_missing : stayed_out_of_sight;
        if (column < sightings) {
          const Reading& sighting = *sighted_[column];
          const int way = steps[sighting.cell];
          const bool other_size = one.code[0] != sighting.code[0] && one.code[0] != '0' && sighting.code[0] != '0';
          value = (way > 0 ? moved + std::min(way * way, far_moved) : 0) + (other_size ? changed_looks : 0);
          value = way == out_of_reach || (way > 0 && !had_a_turn(row)) ? cannot_be : value - as_newcomer(sighting.cell);
        }
        cost[{column, row}] = value + came_from_nowhere;  // so that none is below 0
      }
    }
    return cost;
  }

  Board& board_;
  const Observation& seen_;
  Thing thing_;
  bool swiped_;
  bool counted_ = false;
  bool room_for_more_ = false;
  std::vector<Memory::Absentee> known_;  ///< where each was last seen: those on the board, and then the absentees
  std::size_t on_board_ = 0;
  std::vector<const Reading*> sighted_;
};

}  // namespace

bool may_move(const Board& board, Thing thing) {
  return moves_of(board.map, thing) != nullptr || (thing == Thing::siren && board.survey);
}

void follow_movers(Board& board, const Observation& seen, bool swiped) {
  for (const Thing thing : {Thing::siren, Thing::enemy}) {
    if (may_move(board, thing)) Follower(board, seen, thing, swiped).follow();
  }
}

std::vector<Suspect> hiding_places(const Board& board, const Memory::Absentee& absentee) {
  constexpr double fleet_weight = 6;  // against 1 for any other cell: sirens make for the fleets
  const Thing thing = thing_of(absentee.code);
  const Grid<int> steps = reach_of(board, absentee);
  std::vector<Suspect> places;
  double total = 0;
  for (const CellIndex cell : steps.places()) {
    if (steps[cell] == out_of_reach || is_object(thing_of(board.state[cell].code))) continue;
    const bool fleet = has_fleet(board, cell);
    if (fleet ? thing != Thing::siren : board.state[cell].read_at_move >= board.moves) continue;
    total += places.emplace_back(Suspect{cell, thing, fleet ? fleet_weight : 1}).chance;
  }
  for (Suspect& place : places) place.chance = rounded(place.chance / total);
  return places;
}

bool take_unseen_siren(Board& board, CellIndex place) {
  if (!may_move(board, Thing::siren)) return false;
  const auto reaches = [&](const Memory::Absentee& one) {
    return one.code == codes::siren && reach_of(board, one)[place] != out_of_reach;
  };
  std::vector<Memory::Absentee>& absentees = board.memory.absentees;
  if (const auto absent = std::ranges::find_if(absentees, reaches); absent != absentees.end()) {
    absentees.erase(absent);
    return true;
  }
  std::vector<CellIndex> unread = cells_with(board.state, Thing::siren);
  std::erase_if(unread, [&](CellIndex cell) {
    const CellState& state = board.state[cell];
    return state.read_at_move >= board.moves || has_fleet(board, cell) ||
           !reaches({cell, state.code, std::max(0, state.read_at_move)});
  });
  if (unread.empty()) return false;
  vacate(board.state[std::ranges::min(unread, {}, [&](CellIndex cell) { return steps_between(cell, place); })]);
  return true;
}

void forget_absentee(Board& board, Thing thing, CellIndex found_on) {
  std::vector<Memory::Absentee>& absentees = board.memory.absentees;
  const auto nearest = std::ranges::min_element(absentees, {}, [&](const Memory::Absentee& one) {
    return std::pair(thing_of(one.code) != thing, steps_between(one.cell, found_on));
  });
  if (nearest != absentees.end() && thing_of(nearest->code) == thing) absentees.erase(nearest);
}

}  // namespace mapsight::board
