#include "tracking/fleets.hpp"

#include <cmath>

#include "cell_math.hpp"
#include "tracking/assignment.hpp"
#include "tracking/battles.hpp"
#include "tracking/cells.hpp"
#include "tracking/moves.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

// Natural logarithms of odds. Those of readings follow from a reader that is wrong one time in twenty; the rest are
// rough guesses at how often things happen. None was fitted.
constexpr double fleet_read = 4.5;
constexpr double siren_read_as_fleet = 1;  // the two are characters alike
constexpr double glimpse_missed = 0.7;     // with no room overhead for its badge, a fleet is often missed
constexpr double arrow_agrees = 1.5;
constexpr double arrow_disagrees = -2;
constexpr double number_agrees = 3.5;
constexpr double camera_follows = 2;
constexpr double camera_jumps = 3.5;
constexpr double move_not_made = -2.3;
constexpr double move_cut_short = -3.2;
constexpr double unreported_move = -3.5;   // by the selected fleet, for a caller who reports nothing
constexpr double unaccountable_move = -7;  // any other: it takes more than one reading
constexpr double fleet_discovered = -2;    // on a cell that had not been read
constexpr double fleet_overlooked = -5;    // on one that had
constexpr double reader_errs = -2;         // more against any of those, once the reader has often been wrong
constexpr double switched = -2.5;
constexpr double switch_and_move = -2;  // more, for both between two frames
constexpr double switched_and_swiped = -4;
constexpr double switch_obeyed = 2;  // the button was tapped, and the camera is on the fleet
constexpr double impossible = -1000;

constexpr double sure_reading = 0.9;
constexpr std::size_t most_sightings = 32;  // it bounds the work on a view that is all fleets

double weight_of(double confidence) { return std::min(1.0, confidence / sure_reading); }

/// The latest step of a fleet's way that is on a cell.
std::optional<std::size_t> last_visit(const Memory::Track& track, CellIndex cell) {
  for (std::size_t step = track.way.size(); step > 0; --step) {
    if (track.way[step - 1].cell == cell) return step - 1;
  }
  return std::nullopt;
}

/// Scores the places that each fleet may be in, and picks the best set of them.
class FleetSearch {
 public:
  struct Answer {
    int selected = 0;
    std::vector<std::optional<CellIndex>> cells;  ///< by fleet
    double score = impossible;
  };

  FleetSearch(const Board& board, const Observation& seen, const Report& report)
      : board_(board), seen_(seen), report_(report) {
    for (const Reading& reading : seen.readings) {
      if (!reading.fleet_code().empty() && is_water(board.map, reading.cell) && places_.size() < most_sightings) {
        add_place(reading.cell);
      }
    }
    for (std::size_t fleet = 0; fleet < board.fleets.size(); ++fleet) {
      if (board.fleets[fleet].cell) add_place(*board.fleets[fleet].cell);
      for (const Memory::Step& step : board.memory.tracks[fleet].way) add_place(step.cell);
    }
  }

  [[nodiscard]] Answer best() const {
    Answer best = with_selected(board_.selected);
    for (int fleet = 0; fleet < std::ssize(board_.fleets); ++fleet) {
      if (fleet == board_.selected) continue;
      if (Answer other = with_selected(fleet); other.score > best.score) best = std::move(other);
    }
    return best;
  }

  /// The camera has gone to where a fleet stands, with no swipe or move to take it there: so it does on a switch.
  [[nodiscard]] bool jumped_to(int fleet) const {
    const bool shifted = !board_.camera.shift || cv::norm(*board_.camera.shift) > shortest_swipe;
    return shifted && !report_.swipe && report_.moved.empty() && board_.fleets[fleet].cell == seen_.central &&
           cv::norm(seen_.focus - centre_of(seen_.central)) < shortest_swipe;
  }

  /// The log-odds against a fleet on a cell that is read as something else.
  [[nodiscard]] double miss(const Reading& reading, std::size_t fleet) const {
    if (behind_sprite(reading.cell)) return 0;
    const bool known = board_.memory.tracks[fleet].sightings >= settled || std::cmp_equal(fleet, board_.selected);
    const bool may_be_it = reading.thing == Thing::siren && known;
    return weight_of(reading.confidence) *
           (among(seen_.whole, reading.cell) && !may_be_it ? plain_miss : glimpse_missed);
  }

 private:
  /// Something that has been read twice stands in front of the cell, so a fleet there may be read as anything.
  [[nodiscard]] bool behind_sprite(CellIndex cell) const {
    const CellIndex below = cell + CellIndex{0, 1};
    return has_tall_sprite(board_, below) && !has_fleet(board_, below) && board_.state[below].sightings >= settled;
  }

  void add_place(CellIndex cell) {
    if (!among(places_, cell)) places_.push_back(cell);
  }

  /// A column for each place, and then one for each fleet that stays unfound.
  [[nodiscard]] Answer with_selected(int selected) const {
    constexpr double scale = -100;  // to whole costs
    const int fleets = static_cast<int>(board_.fleets.size());
    const int places = static_cast<int>(places_.size());
    Grid<int> cost(places + fleets, fleets);
    for (const auto [column, fleet] : cost.places()) {
      double score = board_.fleets[fleet].cell ? impossible : 0;
      if (column < places) score = prior(fleet, places_[column], selected) + evidence(fleet, places_[column], selected);
      cost[{column, fleet}] = static_cast<int>(std::lround(scale * (score - 100)));
    }
    Answer answer{.selected = selected, .score = 0};
    const std::vector<int> columns = cheapest_assignment(cost);
    for (int fleet = 0; fleet < fleets; ++fleet) {
      answer.cells.push_back(columns[fleet] < places ? std::optional(places_[columns[fleet]]) : std::nullopt);
      answer.score += cost[{columns[fleet], fleet}] / scale + 100;
    }
    answer.score += selection(selected, answer.cells[selected]);
    return answer;
  }

  /// The log-odds that a fleet, on that cell, is the selected one.
  [[nodiscard]] double selection(int fleet, std::optional<CellIndex> cell) const {
    const bool same = fleet == board_.selected;
    if (report_.switched) return same ? 0 : cell == seen_.central ? switch_obeyed : unaccountable_move;
    const bool named = seen_.fleet_number == fleet + 1 && seen_.fleet_number != board_.memory.stuck_number;
    if (same) {  // if a faint reading picked this fleet, its number was given to it on no better grounds
      const double confidence = board_.memory.tracks[fleet].confidence;
      return named && (confidence == 0 || confidence >= plain_reading) ? number_agrees : 0;
    }
    const double change = report_.complete ? unaccountable_move : report_.swipe ? switched_and_swiped : switched;
    return change + (named ? number_agrees : 0) + (jumped_to(fleet) ? camera_jumps : 0);
  }

  [[nodiscard]] double prior(int fleet, CellIndex cell, int selected) const {
    const std::optional<CellIndex>& before = board_.fleets[fleet].cell;
    const Memory::Track& track = board_.memory.tracks[fleet];
    if (before == cell) return -track.misses;
    // After a switch that was not noticed, the reported moves were the other fleet's.
    const bool misattributed = selected != board_.selected && !report_.moved.empty();
    if (misattributed && fleet == selected && cell == board_.fleets[board_.selected].cell) return switch_and_move;
    if (const std::optional<std::size_t> step = last_visit(track, cell)) {
      const auto undone = std::ranges::count(std::span(track.way).subspan(*step + 1), true, &Memory::Step::stop);
      if (misattributed && track.way[*step].stop && std::cmp_equal(undone, report_.moved.size())) return 0;
      const double further_back = static_cast<double>(std::max<std::ptrdiff_t>(0, undone - 1)) * move_not_made / 2;
      const double seen_at_end = track.reported ? track.sightings * fleet_read : 0;
      // Undoing is for good, so one doubtful reading is too little while the move's end does not show the same.
      const bool end_unread = before && (seen_.find(*before) == nullptr || behind_sprite(*before));
      const bool followed = cell == seen_.central && !report_.swipe;
      const double alone = end_unread && !followed && unreliable_reader(board_) ? fleet_overlooked : 0;
      return (track.way[*step].stop ? move_not_made : move_cut_short) - seen_at_end + further_back + alone +
             trail(track, *step);
    }
    const Reading* reading = seen_.find(cell);
    if (reading == nullptr || reading->fleet_code().empty()) return impossible;
    return newcomer(fleet, cell, selected) +
           (unreliable_reader(board_) ? reader_errs * (hostile(thing_of(board_.state[cell].code)) ? 2 : 1) : 0);
  }

  /// The prior for a cell where a fleet is read, and this one has not been.
  [[nodiscard]] double newcomer(int fleet, CellIndex cell, int selected) const {
    const CellState& state = board_.state[cell];
    if (!board_.fleets[fleet].cell) {
      const bool plausible = state.seen_at == CellState::never ||
                             (fleet == selected && selected == board_.selected && !unreliable_reader(board_));
      return plausible && thing_of(state.code) != Thing::siren ? fleet_discovered : fleet_overlooked;
    }
    if (fleet != selected) return unaccountable_move;
    if (board_.memory.refusal && board_.memory.refusal->to == cell) return move_not_made;  // it was only late
    const bool followed = cell == seen_.central && !report_.swipe && thing_of(state.code) != Thing::siren;
    return (report_.swipe || board_.memory.moves_reported ? unaccountable_move : unreported_move) +
           (followed ? camera_follows : 0);
  }

  /// What the view says of the things that a fleet took after a step: if it got no further, they are still there.
  [[nodiscard]] double trail(const Memory::Track& track, std::size_t step) const {
    double score = 0;
    for (const Memory::Step& later : std::span(track.way).subspan(step + 1)) {
      const Reading* reading = seen_.find(later.cell);
      if (later.took.empty() || reading == nullptr || !reading->fleet_code().empty() || behind_sprite(later.cell))
        continue;
      score += weight_of(reading->confidence) * (reading->thing == thing_of(later.took) ? plain_miss : -plain_miss);
    }
    return score;
  }

  [[nodiscard]] double evidence(int fleet, CellIndex cell, int selected) const {
    const Reading* reading = seen_.find(cell);
    if (reading == nullptr) return 0;
    if (reading->fleet_code().empty()) return -miss(*reading, fleet);
    const CellState& state = board_.state[cell];
    const double repeats = 1 + std::min(state.fleet_sightings, settled);
    const bool arrow = reading->fleet_code() == codes::selected_fleet;
    const bool here = board_.fleets[fleet].cell == cell;
    if (!here && thing_of(state.code) == Thing::siren && reading->fleet.empty()) {
      return weight_of(reading->confidence) * siren_read_as_fleet * repeats;  // however often, it cannot win alone
    }
    // The arrow floats two cells above its fleet, so it is often covered or out of the picture.
    double score = fleet_read * (here ? 1 : repeats);
    if (arrow) score += fleet == selected ? arrow_agrees : arrow_disagrees * repeats;
    if (!arrow && fleet == selected) score -= among(seen_.whole, cell) ? 1 : 0.3;
    return weight_of(reading->confidence) * score;
  }

  const Board& board_;
  const Observation& seen_;
  const Report& report_;
  std::vector<CellIndex> places_;
};

void move_fleets(Board& board, const Observation& seen, const Report& report, const FleetSearch::Answer& answer) {
  const std::optional<CellIndex> reported_end = board.fleets[board.selected].cell;
  const bool misattributed = answer.selected != board.selected && !report.moved.empty() && reported_end &&
                             answer.cells[answer.selected] == reported_end;
  std::vector<CellIndex> stops;
  for (const Memory::Step& step : board.memory.tracks[board.selected].way) {
    if (step.stop) stops.push_back(step.cell);
  }
  for (std::size_t fleet = 0; fleet < board.fleets.size(); ++fleet) {
    const std::optional<CellIndex>& cell = answer.cells[fleet];
    const std::optional<std::size_t> step = cell ? last_visit(board.memory.tracks[fleet], *cell) : std::nullopt;
    if (!step || cell == board.fleets[fleet].cell) continue;
    board.memory.tracks[fleet].reported &= !misattributed;
    undo_moves(board, fleet, *step);
  }
  board.selected = answer.selected;
  if (misattributed && stops.size() > 1 && !has_fleet(board, *reported_end)) {
    make_reported_moves(board, std::span(stops).last(std::min(report.moved.size(), stops.size() - 1)));
  }
  for (std::size_t fleet = 0; fleet < board.fleets.size(); ++fleet) {
    const std::optional<CellIndex>& cell = answer.cells[fleet];
    if (!cell || cell == board.fleets[fleet].cell) continue;
    const Reading* reading = seen.find(*cell);
    make_unreported_move(board, fleet, *cell, reading != nullptr && !reading->fleet.empty());
  }
}

/// Adds a view's word on a fleet's cell to its track.
void update_track(Board& board, std::size_t fleet, const Reading& reading, double miss) {
  Memory::Track& track = board.memory.tracks[fleet];
  if (reading.fleet_code().empty()) {
    track.confidence = 0;
    const bool unconfirmed = track.sightings < settled && unreliable_reader(board);
    if (miss > glimpse_missed || unconfirmed)
      track.misses = rounded(std::min(track.misses + miss, misses_to_give_up(board, track)));
    // The selected fleet is somewhere, but another may have withdrawn. Either may have been a wrong reading.
    if (track.misses < misses_to_give_up(board, track) || (std::cmp_equal(fleet, board.selected) && !unconfirmed))
      return;
    board.fleets[fleet].cell.reset();
    track = {};
    return;
  }
  board.memory.misreadings += track.misses > 0 ? 1 : 0;
  track.misses = 0;
  track.confidence = rounded(std::clamp(1 - (1 - track.confidence) * (1 - reading.confidence), 0.01, 0.99));
  track.sightings = std::min(track.sightings + 1, settled);
  if (track.sightings == settled) track.way.clear();
  std::optional<IgnoredMove>& refusal = board.memory.refusal;
  if (refusal && std::cmp_equal(fleet, board.selected) && refusal->from != reading.cell) refusal.reset();
  // Nothing that stays put can share a cell with a fleet for longer than their battle.
  const CellState& cell = board.state[reading.cell];
  if (!reading.fleet.empty() || thing_of(cell.code) != Thing::enemy) return;
  if (cell.sightings >= settled || !unreliable_reader(board)) presume_defeat(board, reading.cell);
  vacate(board.state[reading.cell]);
}

/// Counts the readings of fleets that the board does not go along with, so that one which persists wins.
void count_unexplained(Board& board, const Observation& seen) {
  for (const CellIndex place : seen.hidden) board.state[place].fleet_sightings = 0;
  for (const Reading& reading : seen.readings) {
    const std::string_view code = reading.fleet_code();
    const bool explained = code == codes::selected_fleet ? board.fleets[board.selected].cell == reading.cell
                                                         : code.empty() || has_fleet(board, reading.cell);
    int& count = board.state[reading.cell].fleet_sightings;
    if (explained && count > 0 && code.empty()) ++board.memory.misreadings;
    count = explained ? 0 : std::min(count + 1, settled + 1);
  }
}

/// The game's own word on the selected fleet comes last. A number that the arrow belies means that ours were swapped.
void take_fleet_bar(Board& board, const Observation& seen) {
  if (!seen.fleet_number || seen.fleet_number == board.memory.stuck_number) return;
  board.memory.stuck_number = 0;
  if (const int number = *seen.fleet_number; number > 0 && number <= std::ssize(board.fleets)) {
    Fleet& named = board.fleets[number - 1];
    Fleet& selected = board.fleets[board.selected];
    std::swap(named.cell, selected.cell);
    std::swap(named.ammo, selected.ammo);
    std::swap(board.memory.tracks[number - 1], board.memory.tracks[board.selected]);
    board.selected = number - 1;
  }
}

/// The game picks its own way between two clicks, so a move may be cut short on a cell that was not expected.
void allow_for_another_way(Board& board, const Observation& seen) {
  Memory::Track& track = board.memory.tracks[board.selected];
  const Reading* centred = seen.find(seen.central);
  const bool selected_fleet = centred != nullptr && centred->fleet_code() == codes::selected_fleet;
  if (!selected_fleet || track.way.size() < 2 || last_visit(track, seen.central) || has_fleet(board, seen.central))
    return;
  const auto goal = std::find_if(track.way.rbegin(), track.way.rend(), [](const auto& step) { return step.stop; });
  if (goal != track.way.rend() && is_water(board.map, seen.central) && !worth_a_move(board.state[seen.central])) {
    track.way.insert(std::prev(goal.base()), {seen.central});
  }
}

}  // namespace

void locate_fleets(Board& board, const Observation& seen, const Report& report) {
  if (!report.moved.empty() && !report.swipe) allow_for_another_way(board, seen);
  const FleetSearch search(board, seen, report);
  const FleetSearch::Answer answer = search.best();
  const bool plain_switch = answer.selected != board.selected && (report.switched || search.jumped_to(answer.selected));
  if (plain_switch && seen.fleet_number == board.selected + 1) board.memory.stuck_number = *seen.fleet_number;
  move_fleets(board, seen, report, answer);
  for (std::size_t fleet = 0; fleet < board.fleets.size(); ++fleet) {
    const std::optional<CellIndex> cell = board.fleets[fleet].cell;
    if (const Reading* reading = cell ? seen.find(*cell) : nullptr) {
      update_track(board, fleet, *reading, search.miss(*reading, fleet));
    }
  }
  count_unexplained(board, seen);
  take_fleet_bar(board, seen);
  // A fleet that is on a gate's key when that is first read has won there, and the gate stays open once it sails on.
  for (const Gate& gate : board.map.gates) {
    for (const CellIndex key : gate.opened_by) {
      board.state[key].cleared |= has_fleet(board, key) && board.state[key].seen_at == CellState::never;
    }
  }
}

double misses_to_give_up(const Board& board, const Memory::Track& track) {
  return plain_miss * (unreliable_reader(board) && track.sightings >= settled ? 4 : 2);
}

bool fleet_is_lost(const Board& board) {
  return !board.fleets[board.selected].cell || board.memory.tracks[board.selected].misses >= plain_miss;
}

void note_search(Board& board, const Observation& seen) {
  if (fleet_is_lost(board)) {
    for (const CellIndex cell : seen.whole) board.state[cell].searched = true;
  } else {
    for (CellState& cell : board.state) cell.searched = false;
  }
}

}  // namespace mapsight::board
