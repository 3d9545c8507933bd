#include "track.hpp"

#include "cell_math.hpp"
#include "conflicts.hpp"
#include "map_data.hpp"
#include "merge.hpp"
#include "place.hpp"
#include "spawn_counts.hpp"
#include "stops.hpp"
#include "survey.hpp"
#include "swipes.hpp"

namespace mapsight::board {
namespace {

CellIndex reported_cell(const std::string& name, const std::string& subject, const Board& board) {
  Findings findings;
  const CellIndex cell = read_cell({name}, board.map.layout, findings);
  if (!findings.errors.empty()) throw Error(subject + ": " + findings.errors.front().message);
  return cell;
}

/// Brings a board from the frame before up to the moment of this one, by what the caller reports.
void catch_up(Board& board, const Report& report) {
  std::vector<CellIndex> moved;
  for (const std::string& name : report.moved) {
    moved.push_back(reported_cell(name, "moved", board));
    if (!board.survey && board.map.layout[moved.back()].ground == Ground::land)
      throw Error("moved: " + name + " is land");
  }
  apply_moves(board, moved);
  withdraw_inferences(board);
  board.followed.clear();
}

/// Points the board's camera at this frame's picture, with no origin yet. Returns the camera as it was.
Camera turn_camera(Board& board, const View& view, double confidence, const TrackOptions& options) {
  Camera now{.homography = view.lattice.homography, .picture = view.lattice.picture, .gain = board.camera.gain};
  if (now.gain.weight.x == 0) now.gain.value.x = options.gain.x;
  if (now.gain.weight.y == 0) now.gain.value.y = options.gain.y;
  now.confidence = rounded(confidence);
  return std::exchange(board.camera, std::move(now));
}

/// Sets the number of battles where merging could not know it. What was read in this view was read after them.
void count_battles(Board& board, const Observation& seen, const Report& report) {
  const int before = board.battles;
  const bool estimated = !board.counted;
  board.battles = report.battles.value_or(estimated ? least_battles(board) : before);
  board.counted |= report.battles.has_value();
  if (board.battles == before) return;
  // A better estimate is no new battle, so it makes nothing stale.
  for (CellState& cell : board.state) {
    for (int* stamp : {&cell.seen_at, &cell.faced_at}) {
      if (*stamp != CellState::never) *stamp = estimated ? board.battles : std::min(*stamp, board.battles);
    }
  }
  for (const Reading& reading : seen.readings) board.state[reading.cell].seen_at = board.battles;
  for (const CellIndex cell : seen.sight) board.state[cell].faced_at = board.battles;
}

void take_in(Board& board, const Camera& before, CellIndex origin, const Observation& view, const Regions& hud,
             const Report& report, const TrackOptions& options) {
  const Observation seen = placed_at(view, origin, board.map.layout);
  board.camera.origin = origin;
  board.camera.sight = seen.sight;
  follow_camera(before, board.camera, report.swipe, board);
  merge(board, seen, {static_cast<int>(report.moved.size()), report.swipe.has_value()}, options.fleets);
  count_battles(board, seen, report);
  if (board.survey) {
    chart(board);
  } else {
    board.conflicts = find_conflicts(board, seen);
    infer_from_counts(board, seen);
  }
  board.camera.stops = plan_stops(board, hud);
  if (!report.centre.empty())
    board.camera.centre = stop_at(board.camera, reported_cell(report.centre, "centre", board));
}

void leave_out(Board& board, std::string doubt, const Report& report) {
  board.camera.doubt = std::move(doubt);
  count_battles(board, {}, report);
  if (!board.survey) infer_from_counts(board, {});
}

bool same_ground(const Map& a, const Map& b) {
  return a.layout.columns() == b.layout.columns() &&
         std::ranges::equal(a.layout, b.layout, {}, &Tile::ground, &Tile::ground);
}

/// Which of the maps a board is of. One that was renamed, or edited under the same name and size, is still the same.
std::size_t map_of(const Board& board, std::span<const Board> maps) {
  const Grid<Tile>& layout = board.map.layout;
  auto found = std::ranges::find_if(maps, [&](const Board& start) {
    return start.map.name == board.map.name && !board.map.name.empty() && start.state.columns() == layout.columns() &&
           start.state.rows() == layout.rows();
  });
  if (found == maps.end()) {
    found = std::ranges::find_if(maps, [&](const Board& start) { return same_ground(start.map, board.map); });
  }
  if (found != maps.end()) return found - maps.begin();
  throw Error("the board carried over from earlier frames is of another map" +
              (board.map.name.empty() ? "" : ", " + quote(board.map.name)) + "; start a new sequence or board file");
}

/// A board whose first views were misplaced would go on confirming itself, since later views match its memory. So each
/// view is also placed by the map alone. Returns that place where it is all but certain, and another.
std::optional<Fit> overruling_fit(const Board& start, const Observation& seen, CellIndex origin, const Odds& odds) {
  constexpr double all_but_certain = 0.9995;
  const std::array alone{Candidate{&start}};
  const Fit fit = place(alone, seen, std::nullopt, odds).best;
  return fit.chance >= all_but_certain && fit.origin != origin ? std::optional(fit) : std::nullopt;
}

}  // namespace

Board track(std::span<const Board> maps, const Board* previous, const View& view, const Regions& hud,
            const Report& report, const TrackOptions& options) {
  const Observation seen = observe(view, hud);
  std::vector<Candidate> candidates;
  for (const Board& start : maps) candidates.push_back({&start, 1.0 / static_cast<double>(maps.size())});

  std::optional<Board> carried;
  if (previous != nullptr && (previous->views > 0 || maps.size() == 1)) {
    const std::size_t index = map_of(*previous, maps);
    carried = *previous;
    carried->map = maps[index].map;
    carried->survey.reset();
    catch_up(*carried, report);
    for (Candidate& candidate : candidates) candidate.prior *= options.odds.other_map;
    candidates[index] = {&*carried, 1};
  }

  Placing placing = place(candidates, seen, report.swipe, options.odds);
  std::optional<Fit> overruled;
  if (carried && carried->views > 0 && candidates[placing.best.candidate].board == &*carried) {
    const Board& start = maps[placing.best.candidate];
    overruled = overruling_fit(start, seen, placing.best.origin, options.odds);
    if (overruled) {
      placing.best = {placing.best.candidate, overruled->origin, overruled->chance};
      carried = {.map = start.map,
                 .state = start.state,
                 .battles = carried->battles,
                 .moves = carried->moves,
                 .counted = carried->counted};
    }
  }
  const bool sure = placing.best.chance >= options.sure;
  Board board = carried && !sure ? *carried : *candidates[placing.best.candidate].board;
  if (previous != nullptr) board.camera.gain = previous->camera.gain;  // it is the device's, not the map's
  const Camera before = turn_camera(board, view, placing.best.chance, options);
  if (sure) {
    take_in(board, before, placing.best.origin, seen, hud, report, options);
  } else {
    leave_out(board, explain_doubt(placing, candidates, seen), report);
  }
  if (overruled) {
    const CellIndex central = overruled->origin + seen.central;
    board.conflicts.push_back(
        {central, board.state[central].code, "earlier views were misplaced, so the board starts again from this one"});
  }
  return board;
}

Board explore(const Board* previous, const View& view, const Regions& hud, const Report& report,
              const TrackOptions& options) {
  const Observation seen = observe(view, hud);
  Board board = previous != nullptr ? *previous : Board{.survey = Survey{}};
  if (!board.survey)
    throw Error("the board carried over from earlier frames has a given layout; start a new sequence or board file");

  const std::array candidates{Candidate{&board}};
  Placing placing{.best = {.chance = 1}};
  if (previous != nullptr) {
    catch_up(board, report);
    placing = place(candidates, seen, report.swipe, options.odds);
  }
  Camera before = turn_camera(board, view, placing.best.chance, options);
  if (placing.best.chance < options.sure) {
    leave_out(board, explain_doubt(placing, candidates, seen), report);
    return board;
  }
  const CellIndex renumbered = extend_survey(board, seen, placing.best.origin);
  if (before.origin) before.origin = *before.origin + renumbered;
  take_in(board, before, placing.best.origin + renumbered, seen, hud, report, options);
  return board;
}

}  // namespace mapsight::board
