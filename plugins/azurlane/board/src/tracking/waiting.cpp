#include "tracking/waiting.hpp"

#include <mapsight/board/readings.hpp>

#include "cell_math.hpp"
#include "placing/observation.hpp"

namespace mapsight::board {
namespace {

// Multiples of the patience, after which a view is taken in all the same.
constexpr int wait_if_marked = 5;  // it stays unchanged, though it is marked as busy: the mark was misread
constexpr int longest_wait = 50;   // it keeps changing

constexpr double camera_still = 0.05;  // tiles, between two frames
constexpr double on_the_fleet = 0.25;  // tiles from a fleet's centre, for a camera that has caught up with it

/// Where the camera looks: on the map if the view was placed, and else in the view.
cv::Point2d looked_at(const Camera& camera) { return camera.focus() + corner_of(camera.origin.value_or(CellIndex{})); }

/// What the view itself says that the game is doing, as far as that can be.
std::string busy_mark(const View& view, const Board* before, const Report& report) {
  const bool may_sail = before == nullptr || !report.moved.empty();
  if (!view.busy.empty() && (may_sail || view.busy != "sailing")) return view.busy;
  const bool shares_a_cell = std::ranges::any_of(
      view.cells, [](const ViewCell& cell) { return cell.readings.text(readings::fleet) == codes::selected_fleet; });
  return shares_a_cell && !report.moved.empty() ? "fighting" : "";
}

bool shows_result(const Board& after, const Board* before, const Report& report) {
  if (before == nullptr) return true;
  if (report.swipe) return !after.camera.swipe_ignored;
  if (report.switched) return after.selected != before->selected;
  if (report.moved.empty()) return true;
  const std::optional<CellIndex> fleet = after.fleets[after.selected].cell;
  // A fight on the fleet's own cell looks the same before as after.
  const bool in_place = parse_cell_name(report.moved.back()) == fleets_of(*before)[before->selected].cell;
  return !in_place && !after.move_ignored && fleet && after.camera.placed() &&
         cv::norm(looked_at(after.camera) - centre_of(*fleet)) < on_the_fleet;
}

}  // namespace

Board track_at_rest(const Tracker& tracker, const Board* previous, const View& view, const Report& report,
                    int patience) {
  const std::optional<Waiting> earlier = previous != nullptr ? previous->waiting : std::nullopt;
  std::optional<Board> resumed;
  const Board* before = earlier ? nullptr : previous;
  if (earlier && earlier->camera) {
    before = &resumed.emplace(*previous);
    resumed->camera = *earlier->camera;
    resumed->waiting.reset();
  }

  View at_rest = view;
  at_rest.busy.clear();
  Board after = tracker(before, at_rest);
  if (readings::is_auto_search(view)) return after;
  Waiting now{.focus = looked_at(after.camera), .frames = earlier ? earlier->frames + 1 : 1};
  now.focus = {rounded(now.focus.x, 3), rounded(now.focus.y, 3)};
  if (!after.fleets.empty() && after.fleets[after.selected].cell) {
    now.fleet = centre_of(*after.fleets[after.selected].cell);
  }
  if (earlier && earlier->fleet == now.fleet && cv::norm(earlier->focus - now.focus) < camera_still) {
    now.unchanged = earlier->unchanged + 1;
  }

  const std::string mark = busy_mark(view, before, report);
  const bool rests = mark.empty() ? shows_result(after, before, report) || now.unchanged >= patience
                                  : now.unchanged >= wait_if_marked * patience;
  if (rests || now.frames >= longest_wait * patience) return after;

  Board held = before != nullptr ? *before : after;
  if (before != nullptr) now.camera = before->camera;
  const SwipeGain gain = held.camera.gain;
  held.camera = camera_of(view);
  held.camera.gain = gain;
  held.camera.doubt = mark.empty() ? "the last gesture has not shown its result yet" : "the game is busy: " + mark;
  held.followed.clear();
  held.move_ignored.reset();
  held.waiting = now;
  return held;
}

}  // namespace mapsight::board
