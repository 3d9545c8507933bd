#include "tracking/track.hpp"

#include "camera/stops.hpp"
#include "camera/swipes.hpp"
#include "cell_math.hpp"
#include "placing/choose_map.hpp"
#include "survey/survey.hpp"
#include "tracking/census.hpp"
#include "tracking/update.hpp"

namespace mapsight::board {
namespace {

/// Gives the board a view's camera, and returns the one that it had.
Camera turn_camera(Board& board, const View& view, double confidence, const TrackOptions& options) {
  Camera now = camera_of(view);
  now.gain = board.camera.gain;
  if (now.gain.weight.x == 0) now.gain.value.x = options.gain.x;
  if (now.gain.weight.y == 0) now.gain.value.y = options.gain.y;
  now.confidence = rounded(confidence);
  return std::exchange(board.camera, std::move(now));
}

void track_placed(Board& board, const Camera& before, CellIndex origin, const Observation& view, const Regions& hud,
                  const Report& report, const TrackOptions& options) {
  const Observation seen = placed_at(view, origin, board.map.layout);
  board.camera.origin = origin;
  board.camera.sight = seen.sight;
  follow_camera(before, board.camera, report.swipe, board);
  update(board, &seen, report, options);
  if (board.waiting) return;
  if (board.survey) chart(board);
  if (!board.survey) board.conflicts = find_conflicts(board, seen);
  board.camera.stops = plan_stops(board, hud);
  if (!report.centre.empty())
    board.camera.centre = stop_at(board.camera, reported_cell(report.centre, "centre", board));
}

/// The view is no evidence, but what was reported with it has happened.
void track_unplaced(Board& board, std::string doubt, const Report& report, const TrackOptions& options) {
  board.camera.doubt = std::move(doubt);
  if (has_sightings(board)) return update(board, nullptr, report, options);
  board.battles = report.battles.value_or(board.battles);
  board.counted = board.counted || report.battles;
}

Observation observe_for(const View& view, const Regions& hud, const Report& report) {
  Observation seen = observe(view, hud);
  seen.busy = seen.busy && report.waiting == nullptr;  // for a pilot, the clock has overruled the mark
  return seen;
}

}  // namespace

bool has_sightings(const Board& board) {
  return board.views > 0 || std::ranges::count(board.state, Knowledge::seen, &CellState::knowledge) > 0;
}

Board track(std::span<const Board> maps, const Board* previous, const View& view, const Regions& hud,
            const Report& report, const TrackOptions& options) {
  const Observation seen = observe_for(view, hud, report);
  auto [board, fit, doubt, restarted] = choose_map(maps, previous, seen, report, options);
  if (previous != nullptr) board.camera.gain = previous->camera.gain;  // it is the device's, not the map's
  board.waiting.reset();
  const Camera before = turn_camera(board, view, fit.chance, options);
  if (doubt.empty()) {
    track_placed(board, before, fit.origin, seen, hud, report, options);
  } else {
    track_unplaced(board, std::move(doubt), report, options);
  }
  if (restarted) {
    const CellIndex central = fit.origin + seen.central;
    board.conflicts.push_back(
        {central, board.state[central].code, "earlier views were misplaced, so the board starts again from this one"});
  }
  return std::move(board);
}

Board explore(const Board* previous, const View& view, const Regions& hud, const Report& report,
              const TrackOptions& options) {
  if (previous != nullptr && !previous->survey)
    throw Error("the board carried over from earlier frames has a given layout; start a new sequence or board file");
  const bool first = previous == nullptr || !has_sightings(*previous);
  Observation seen = observe_for(view, hud, report);
  Board board = first ? Board{.survey = Survey{}} : *previous;
  board.waiting.reset();
  const std::array candidates{MapChoice{&board}};
  const Placing placing = first ? Placing{.best = {.chance = 1}} : place(candidates, seen, report, options.odds);
  Camera before = turn_camera(board, view, placing.best.chance, options);
  if (placing.best.chance < options.sure) {
    track_unplaced(board, explain_doubt(placing, candidates, seen), report, options);
    return board;
  }
  Report renamed = report;
  std::vector<CellIndex> moved;
  for (const std::string& name : first ? std::vector<std::string>() : report.moved)
    moved.push_back(reported_cell(name, "moved", board));
  doubt_covered(seen);
  const CellIndex renumbered = extend_survey(board, seen, placing.best.origin);
  if (!first) renamed.moved.clear();
  for (const CellIndex cell : moved) {
    if (board.state.contains(cell + renumbered)) renamed.moved.push_back(cell_name(cell + renumbered));
  }
  if (before.origin) before.origin = *before.origin + renumbered;
  track_placed(board, before, placing.best.origin + renumbered, seen, hud, renamed, options);
  return board;
}

}  // namespace mapsight::board
