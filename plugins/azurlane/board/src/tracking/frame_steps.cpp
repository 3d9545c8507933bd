#include "tracking/frame_steps.hpp"

#include "camera/stops.hpp"
#include "camera/swipes.hpp"
#include "cell_math.hpp"
#include "files/table.hpp"
#include "tracking/battles.hpp"
#include "tracking/cells.hpp"
#include "tracking/conflicts.hpp"
#include "tracking/fleets.hpp"
#include "tracking/movers.hpp"
#include "tracking/moves.hpp"
#include "tracking/survey.hpp"
#include "tracking/suspects.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

CellIndex reported_cell(const std::string& name, const std::string& subject, const Board& board) {
  Findings findings;
  const CellIndex cell = read_cell({name}, board.map.layout, findings);
  if (!findings.errors.empty()) throw Error(subject + ": " + findings.errors.front().message);
  return cell;
}

/// Corrects a view by what the map's data says of its looks. A cell that tells nothing becomes hidden.
void allow_for_scenery(Observation& seen, const Board& board) {
  const Map& map = board.map;
  for (Reading& reading : seen.readings) {
    if (map.boss_stages && reading.thing == Thing::boss && map.layout[reading.cell].ground == Ground::siren) {
      reading.code = codes::siren;
      reading.thing = Thing::siren;
    }
    reading.covered |= among(map.covered, reading.cell);
  }
  seen.hide([&](const Reading& reading) {
    const auto is_false = [&](const CodeAt& one) {
      return one.cell == reading.cell && thing_of(one.code) == reading.thing;
    };
    const auto patrolled = [&](const std::vector<CellIndex>& cells) { return among(cells, reading.cell); };
    return (!is_object(reading.thing) && among(map.covered, reading.cell)) ||
           std::ranges::any_of(map.false_readings, is_false) ||
           (reading.thing == Thing::enemy && std::ranges::any_of(map.patrols, patrolled) &&
            !may_stand(map, Thing::enemy, reading.cell));
  });
}

/// A reader knows what a sprite hides only if it has read that sprite. The board also knows of those that were missed
/// or are out of the picture: the selected fleet hides the two cells above it, and any other character or pickup one.
void allow_for_sprites(Observation& seen, const Board& board) {
  const auto is_sprite = [&](CellIndex cell) { return has_tall_sprite(board, cell); };
  const auto unread = [&](CellIndex cell) {
    const Reading* reading = seen.find(cell);
    return reading == nullptr || (has_fleet(board, cell) && reading->fleet_code().empty());
  };
  std::vector<CellIndex> behind;
  for (Reading& reading : seen.readings) {
    const CellIndex below = reading.cell + CellIndex{0, 1};
    const bool under_arrow = board.fleets[board.selected].cell == reading.cell - overhead;
    if (has_fleet(board, reading.cell) || !(under_arrow || is_sprite(below))) continue;
    reading.covered = true;
    if (!is_object(reading.thing) && unread(is_sprite(below) ? below : reading.cell - overhead))
      behind.push_back(reading.cell);
  }
  seen.hide([&](const Reading& reading) { return among(behind, reading.cell); });
}

/// While the game is busy, things are on their way and half drawn. Such a view only fills in what is not known at all.
void keep_only_news(Observation& seen, const Board& board) {
  const bool fleet_known = board.fleets[board.selected].cell.has_value();
  std::erase_if(seen.readings, [&](const Reading& reading) {
    const bool known = board.state[reading.cell].seen_at != CellState::never || has_fleet(board, reading.cell);
    return known || (fleet_known && !reading.fleet_code().empty());
  });
  seen.whole.clear();
  seen.ammo.reset();
}

/// Brings a board's fleets and cells up to date with a placed view. Each step builds on those before it.
void merge(Board& board, Observation& seen, const Report& report) {
  allow_for_scenery(seen, board);
  if (seen.busy) keep_only_news(seen, board);
  locate_fleets(board, seen, report);
  allow_for_sprites(seen, board);
  if (report.battles) accept_count(board, *report.battles);
  if (seen.ammo) board.fleets[board.selected].ammo = *seen.ammo;
  follow_movers(board, seen, report.camera_only());
  const std::optional<CellIndex> fleet = board.fleets[board.selected].cell;
  const bool fleet_in_view = fleet && seen.find(*fleet) != nullptr;
  merge_readings(board, seen, board.views > 0 && !fleet_in_view && !report.swipe && !board.memory.moves_reported);
  if (!report.battles && !board.survey) estimate_count(board);
  learn_from_refusal(board);
  note_search(board, seen);
  ++board.views;
}

void note_sight(Board& board, const Observation& seen) {
  for (const CellIndex place : seen.hidden) {
    if (board.state[place].knowledge == Knowledge::unseen) board.state[place].knowledge = Knowledge::hidden;
  }
  for (const CellIndex place : seen.sight) {
    CellState& cell = board.state[place];
    if (seen.busy && cell.faced_at != CellState::never) continue;
    cell.faced_at = board.battles;
    // What a sprite covers stays covered wherever the camera goes, so looking again is soon given up.
    cell.looks = std::min(most_looks, cell.looks + (among(seen.hidden, place) ? most_looks / 2 : 1));
  }
}

}  // namespace

void catch_up(Board& board, const Report& report, const TrackOptions& options) {
  std::vector<CellIndex> moved;
  for (const std::string& name : report.moved) {
    moved.push_back(reported_cell(name, "moved", board));
    if (!board.survey && !is_water(board.map, moved.back())) throw Error("moved: " + name + " is land");
  }
  board.followed.clear();
  board.move_ignored.reset();
  board.waiting.reset();
  board.memory.moves_reported |= report.complete;
  lift_fleets(board, options);
  make_reported_moves(board, moved);
  withdraw_inferences(board);
  lower_fleets(board);
}

Camera turn_camera(Board& board, const View& view, double confidence, const TrackOptions& options) {
  Camera now = camera_of(view);
  now.gain = board.camera.gain;
  if (now.gain.weight.x == 0) now.gain.value.x = options.gain.x;
  if (now.gain.weight.y == 0) now.gain.value.y = options.gain.y;
  now.confidence = rounded(confidence);
  return std::exchange(board.camera, std::move(now));
}

void take_in(Board& board, const Camera& before, CellIndex origin, const Observation& view, const Regions& hud,
             const Report& report, const TrackOptions& options) {
  Observation seen = placed_at(view, origin, board.map.layout);
  board.camera.origin = origin;
  board.camera.sight = seen.sight;
  follow_camera(before, board.camera, report.swipe, board);

  lift_fleets(board, options);
  withdraw_inferences(board);
  merge(board, seen, report);
  note_sight(board, seen);
  if (board.survey) note_unnamed(board, seen);
  if (!board.survey) board.conflicts = find_conflicts(board, seen);
  const std::vector<CellIndex> unsettled = cells_to_read_again(board);
  infer_from_counts(board, seen);
  board.camera.stops = plan_stops(board, hud, unsettled);
  lower_fleets(board);

  if (board.survey) chart(board);
  if (!report.centre.empty())
    board.camera.centre = stop_at(board.camera, reported_cell(report.centre, "centre", board));
}

void leave_out(Board& board, std::string doubt, const Report& report, const TrackOptions& options) {
  board.camera.doubt = std::move(doubt);
  if (report.battles && board.views == 0) {
    board.battles = *report.battles;
    board.counted = board.memory.exact = true;
  }
  if (board.views == 0) return;
  lift_fleets(board, options);
  if (report.battles) accept_count(board, *report.battles);
  infer_from_counts(board, {});
  lower_fleets(board);
}

}  // namespace mapsight::board
