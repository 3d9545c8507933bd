#include "tracking/update.hpp"

#include <mapsight/board/sight.hpp>

#include "cell_math.hpp"
#include "files/table.hpp"
#include "tracking/clock.hpp"
#include "tracking/start.hpp"
#include "tracking/summary.hpp"
#include "tracking/unreported.hpp"

namespace mapsight::board {
namespace {

constexpr std::size_t beam = 10;  // hypotheses that are kept from frame to frame

/// Under survey, all that the board's map says has come from the views, and so is no evidence for them.
Map unknown_map(const Map& charted) {
  return {.layout = {charted.layout.columns(), charted.layout.rows(), {Ground::unknown, name_of(Ground::unknown)}},
          .ambush = charted.ambush,
          .siren_moves = {.every = {2}},  // as most do
          .poor_data = true,
          .own_codes = charted.own_codes};
}

/// The fleets that the options give, where the board has them.
std::vector<Fleet> configured_fleets(std::vector<Fleet> known, const Map& map, const TrackOptions& options) {
  std::vector<Fleet> fleets = make_fleets(options.fleets, options.boss_fleet.value_or(options.fleets));
  for (std::size_t i = 0; i < fleets.size(); ++i) {
    if (i < known.size())
      std::tie(fleets[i].cell, fleets[i].ammo, fleets[i].sunk) = std::tie(known[i].cell, known[i].ammo, known[i].sunk);
    if (i < options.step_limits.size() && (map.step_limit > 0 || map.layout.begin()->ground == Ground::unknown))
      fleets[i].step_limit = options.step_limits[i];
  }
  return fleets;
}

Hypotheses hypotheses_of(const Setting& setting, Board& board, const Report& report, const TrackOptions& options) {
  const auto& stored = board.memory.hypotheses;
  if (stored && std::ssize(stored->front().game.fleets) == options.fleets) {
    Hypotheses all = *stored;
    for (Hypothesis& one : all) one.game.fleets = configured_fleets(one.game.fleets, setting.map, options);
    return all;
  }
  std::vector<Fleet> fleets = fleets_of(board);
  if (board.selected >= options.fleets) std::swap(fleets.front(), fleets[std::exchange(board.selected, 0)]);
  board.fleets = configured_fleets(fleets, setting.map, options);
  for (std::size_t i = 0; i < std::min(fleets.size(), board.fleets.size()); ++i) {
    if (board.fleets[i].step_limit == 0) board.fleets[i].step_limit = fleets[i].step_limit;  // it was learned
  }
  if (has_sightings(board)) return hypotheses_from(setting, board);
  Hypotheses all = first_hypotheses(setting, board.fleets, report.complete ? 0.05 : 0.3);
  if (board.counted) require_battles(setting.map, all, board.battles);
  return all;
}

/// Corrects a view by what the map's data says of its looks. A cell that tells nothing becomes hidden. While the game
/// is busy, things are on their way and half drawn, so its view only tells of the cells that have never been read.
Observation allow_for_scenery(Observation seen, const Board& board, const State& game) {
  const Map& map = board.map;
  for (Reading& reading : seen.readings) {
    if (map.boss_stages && reading.thing == Thing::boss && map.layout[reading.cell].ground == Ground::siren) {
      reading.code = codes::siren;
      reading.thing = Thing::siren;
    }
  }
  seen.hide([&](const Reading& reading) {
    const auto patrolled = [&](const std::vector<CellIndex>& cells) { return among(cells, reading.cell); };
    return (!is_object(reading.thing) && (among(map.covered, reading.cell) || is_fixed(map, game, reading.cell))) ||
           is_false_reading(map, reading.cell, reading.code) ||
           (reading.thing == Thing::enemy && std::ranges::any_of(map.patrols, patrolled) &&
            !may_stand(map, Thing::enemy, reading.cell));
  });
  if (!seen.busy) return seen;
  const auto known = [&](CellIndex cell) { return thing_of(board.state[cell].code) != Thing::unknown; };
  std::erase_if(seen.readings, [&](const Reading& reading) {
    return known(reading.cell) || (game.fleet().cell && !reading.fleet_code().empty());
  });
  for (std::vector<CellIndex>* cells : {&seen.hidden, &seen.unnamed}) std::erase_if(*cells, known);
  seen.whole.clear();
  seen.ammo.reset();
  return seen;
}

Unreported chances_unreported(const Board& board, const Report& report) {
  const bool screen = report.waiting != nullptr && report.waiting->screen && report.moved.empty() && !report.swipe;
  if (board.views == 0) return {0, 0.3};
  if (report.complete) return screen ? Unreported{0.3, 0.03} : Unreported{0.001, 0.001};
  if (report.waiting != nullptr) return {0.5, 0.2, battle_odds(*report.waiting)};  // under auto-search
  if (report.swipe || !report.moved.empty()) return {0.03, 0.02};
  return {board.memory.moves_reported ? 0.05 : 0.5, 0.2};
}

/// Predicts the reported gestures. False if the game has yet to finish them.
bool predict(const Setting& setting, Hypotheses& all, const Board& board, const Evidence* evidence,
             const Report& report, const TrackOptions& options) {
  if (report.switched) all = predict_switch(all);
  for (const std::string& name : report.moved) {
    const CellIndex goal = reported_cell(name, "moved", board);
    if (!report.complete && !is_water(setting.map, goal)) throw Error("moved: " + name + " is land");
    Branches branches;
    for (Hypothesis& story : all) {
      if (!report.complete && next_fleet(story.game) != story.game.selected) {
        Hypothesis switched = story.branch(0.03);
        switched.game.selected = next_fleet(story.game);
        predict_tap(setting, std::move(switched), goal, 0.98, branches);
      }
      predict_tap(setting, std::move(story), goal, report.complete ? 0.995 : 0.98, branches);
    }
    const bool timed = report.waiting != nullptr && report.complete;
    if (timed && !weigh_timing(setting.map, branches, evidence, *report.waiting, options.timing)) return false;
    drop_unlikely(setting.map, branches, &name == &report.moved.back() ? evidence : nullptr);
    all = finish(setting.map, std::move(branches), report.complete || board.moves > 2 ? 0.02 : 0.3);
    if (&name != &report.moved.back()) prune(setting.map, all, 3 * beam);
  }
  return true;
}

}  // namespace

CellIndex reported_cell(const std::string& name, const std::string& subject, const Board& board) {
  Findings findings;
  const CellIndex cell = read_cell({name}, board.map.layout, findings);
  if (!findings.errors.empty()) throw Error(subject + ": " + findings.errors.front().message);
  return cell;
}

void update(Board& board, const Observation* placed, const Report& report, const TrackOptions& options) {
  const std::optional<Map> assumed = board.survey ? std::optional(unknown_map(board.map)) : std::nullopt;
  const Setting setting{assumed ? *assumed : board.map, board.state, board.survey.has_value()};
  const Map& map = setting.map;
  Hypotheses all = hypotheses_of(setting, board, report, options);

  std::optional<Observation> seen;
  std::optional<Evidence> evidence;
  if (placed != nullptr) {
    seen = allow_for_scenery(*placed, board, all.front().game);
    const auto has_moved = [&](const Reading& one) {
      return one.code == codes::selected_fleet && thing_of(board.state[one.cell].code) != Thing::fleet;
    };
    const bool moved =
        !report.moved.empty() || (!report.camera_only() && std::ranges::any_of(seen->readings, has_moved));
    // A number that reads the same after a switch may be stuck, and says nothing until it changes.
    if (report.switched && seen->fleet_number == board.memory.number) board.memory.number_repeats = 100;
    const double unsearched = note_view(board, *seen, moved);
    evidence.emplace(map, board, *seen, options.odds.misread, unsearched, report.switched);
  }
  if (!predict(setting, all, board, evidence ? &*evidence : nullptr, report, options)) {
    board.waiting = *report.waiting;
    return;
  }
  std::vector<CellIndex> covered = board.state.places();
  std::erase_if(covered, [&](CellIndex cell) {
    return !is_water(map, cell) || thing_of(board.state[cell].read) != Thing::unknown || !behind_sprite(board, cell);
  });
  if (evidence) predict_unreported(setting, all, *seen, *evidence, chances_unreported(board, report), covered);
  if (report.battles) require_battles(map, all, *report.battles);
  if (evidence) std::ranges::for_each(all, [&](Hypothesis& one) { evidence->update(one); });
  prune(map, all, beam);
  std::ranges::for_each(all, round_chances);

  const bool follows =
      board.views > 0 && (moves_of(map, Thing::siren) != nullptr || moves_of(map, Thing::enemy) != nullptr);
  const Grid<CellState> before = follows ? board.state : Grid<CellState>();
  summarise(setting, all, board);
  board.followed = follows ? hostiles_followed(map, before, board.state) : std::vector<Link>();
  const std::optional<IgnoredMove>& ignored = all.front().ignored;
  board.move_ignored = ignored != std::exchange(board.memory.refusal, ignored) ? ignored : std::nullopt;
  board.counted = board.counted || report.battles;
  board.memory.moves_reported = board.memory.moves_reported || !report.moved.empty();
  board.memory.hypotheses = std::make_shared<const Hypotheses>(std::move(all));
  if (!seen) return;
  ++board.views;
  for (const CellIndex cell : seen->sight) board.state[cell].faced_at = board.battles;
}

}  // namespace mapsight::board
