#include "frame_steps.hpp"

#include "conflicts.hpp"
#include "map_data.hpp"
#include "merge.hpp"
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

}  // namespace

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

Camera turn_camera(Board& board, const View& view, double confidence, const TrackOptions& options) {
  Camera now{.homography = view.lattice.homography, .picture = view.lattice.picture, .gain = board.camera.gain};
  if (now.gain.weight.x == 0) now.gain.value.x = options.gain.x;
  if (now.gain.weight.y == 0) now.gain.value.y = options.gain.y;
  now.confidence = rounded(confidence);
  return std::exchange(board.camera, std::move(now));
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

}  // namespace mapsight::board
