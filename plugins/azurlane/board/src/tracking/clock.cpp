#include "tracking/clock.hpp"

#include <cmath>
#include <mapsight/board/readings.hpp>

#include "tracking/aftermath.hpp"

namespace mapsight::board {
namespace {

constexpr double instant = 0.02;     // seconds: times that differ by less are the same
constexpr double unexpected = 0.01;  // a screen that no rule asks for, or a battle that shows none
constexpr double rest_enough = 0.9;
constexpr double least_pace = 0.05;

/// The probability that something is still going on at `now`, which should be over at `due`.
double still_running(double now, double due) { return now < due - instant ? 1 : 0.05 * std::exp(due - now); }

/// What the frames so far say of a branch: the likelihoods of its being over, and of its going on.
struct Progress {
  double over = 0;
  double running = 0;
};

Progress progress_of_no_move(bool lost, const Waiting& waiting, const Timing& timing) {
  const double likelihood = (waiting.screen ? unexpected : 1) * (waiting.sailed ? unexpected : 1) *
                            (lost && waiting.notice ? 0.2 : 1);  // a notice answers a refusal
  return waiting.seconds < timing.answer - instant ? Progress{0, likelihood} : Progress{likelihood, 0};
}

/// The likelihood of a screen, if one is due from `stop` on and lasts so long at the least.
double fit_of(const Waiting::Screen& screen, double stop, double lasts, const Timing& timing) {
  const bool on_time = stop > screen.before - instant && stop < screen.first + timing.cell / 2;
  const bool long_enough = screen.after - screen.before > lasts - instant;
  return lasts == 0 ? unexpected : (on_time ? 1 : 0.2) * (long_enough ? 1 : 0.05);
}

Progress progress_of(const Map& map, const Branch& branch, const Waiting& waiting, const Timing& timing) {
  const Outcome& outcome = branch.outcome;
  const double now = waiting.seconds;
  const auto until = [&](double due, double likelihood) {
    const double running = still_running(now, due);
    return Progress{likelihood * (1 - running), likelihood * running};
  };
  if (outcome.way.empty()) return progress_of_no_move(branch.lost, waiting, timing);
  const bool battle = outcome.battles > 0 || branch.defeat;
  const auto is_pickup = [](const Outcome::Taken& taken) { return !taken.piece.hostile(); };
  const double lasts = battle                                                              ? Timing::battle
                       : outcome.ambushed || std::ranges::any_of(outcome.taken, is_pickup) ? Timing::dialog
                                                                                           : 0;
  const double stop =
      Timing::latency + timing.cell * static_cast<double>(outcome.way.size()) + (battle ? Timing::engage : 0);
  const double after = branch.defeat ? Timing::glide
                                     : timing.siren * sirens_to_move(map, branch.story, outcome) +
                                           (battle && radar_follows(map, branch.story.game.battles) ? timing.radar : 0);
  if (const std::optional<Waiting::Screen>& screen = waiting.screen)
    return until(std::max(screen->after, lasts > 0 ? 0 : stop) + after, fit_of(*screen, stop, lasts, timing));
  if (lasts == 0) return until(stop + after, 1);
  if (waiting.unwatched > stop) return until(waiting.unwatched + after, 1);
  if (!battle && waiting.notice) return until(stop + lasts + after, 1);  // an ambush may leave the map in sight
  // The screen is yet to come, or it came and went between two frames.
  const double unsent = waiting.timed ? unexpected * unexpected : unexpected;
  const double missed = std::max(unsent * Timing::battle / lasts, 1 - lasts / waiting.gap);
  Progress progress = until(stop + after + (waiting.gap > lasts ? lasts : 0), missed);
  progress.running = std::max(progress.running, still_running(now, stop + instant * 2));
  return progress;
}

/// What the view itself says that the game is doing. Only a move starts anything: a notice after Switch stops no input.
std::string busy_mark(const View& view, const Report& report, bool first) {
  if (readings::is_auto_search(view)) return "";
  if (!view.busy.empty() && (first || !report.moved.empty())) return view.busy;
  const bool fights = std::ranges::any_of(
      view.cells, [](const ViewCell& cell) { return cell.readings.text(readings::fleet) == codes::selected_fleet; });
  return fights && !report.moved.empty() ? "fighting" : "";
}

/// The seconds that the reported move takes to sail, by what the board knows.
double sailing_time(const Board& board, const Report& report, const Timing& timing) {
  const std::optional<CellIndex> goal = report.moved.empty() ? std::nullopt : parse_cell_name(report.moved.back());
  if (!goal) return 0;
  const std::size_t steps = check_move(board.map, state_of(board), *goal).way.size();
  return timing.cell * static_cast<double>(steps > 0 ? steps : board.state.columns());
}

/// Starts or ends a run of frames with no map. `before` is the time of the frame before.
void note_screen(Waiting& now, bool has_map, double before) {
  if (!has_map && !now.showing) now.showing = {before, now.seconds};
  if (!has_map || !now.showing) return;
  now.showing->after = now.seconds;
  const auto length = [](const Waiting::Screen& screen) { return screen.after - screen.before; };
  if (!now.screen || length(*now.showing) > length(*now.screen)) now.screen = now.showing;
  now.showing.reset();
}

/// Moves the clock on to this frame. With no time given, a move whose frames are more than its seconds allow, or
/// fewer, corrects the pace.
Waiting advance_clock(const Board& board, const Tick& tick, double sailing, bool fight, Memory& memory) {
  Waiting now = board.waiting.value_or(Waiting{});
  if (!board.waiting && !board.camera.picture.empty()) now.camera = board.camera;
  const bool timed = tick.time && memory.time && *tick.time > *memory.time;
  const double pace = memory.pace > 0 ? memory.pace : tick.pace;
  const double step = timed ? *tick.time - *memory.time : pace;
  memory.time = tick.time;
  double before = std::exchange(now.seconds, now.seconds + step);

  const bool has_map = tick.view != nullptr || tick.torn;
  const bool goes = !has_map && !now.screen && !now.showing;
  const bool sails = tick.view != nullptr && tick.view->busy == "sailing" && !now.screen;
  if (!tick.time && sailing > 0 && (goes || sails)) {
    const double due = sailing + (goes && fight ? Timing::engage : 0);
    double scale = before > due ? std::max(due / before, std::min(1.0, least_pace / pace)) : 1;
    if (goes && fight && now.seconds < due && !board.map.ambush) scale = due / now.seconds;
    memory.pace = rounded(pace * scale, 4);
    now.seconds *= scale;
    before *= scale;
  }
  now.gap = std::max(now.gap, now.seconds - before);
  now.sailed = now.sailed || sails;
  const bool banner = tick.view != nullptr && tick.view->busy == "banner" && !now.screen && !now.showing;
  now.notice = now.notice || banner;
  now.timed = timed;
  // With no times, the radar's banner may be the only trace of a battle whose frames were not sent.
  if (step > Timing::battle || (banner && !timed)) now.unwatched = now.seconds;
  note_screen(now, has_map, before);
  return now;
}

/// For a gesture that is no move: whether the board that a view makes shows its result, or it is past doing so.
bool has_answered(const Board& before, const Board& after, const Report& report, const Timing& timing) {
  const double now = report.waiting->seconds + instant;
  if (!report.moved.empty()) return true;
  if (report.waiting->screen && !report.swipe && now < report.waiting->screen->after + timing.radar) return false;
  if (report.switched)
    return now >= (after.selected != before.selected ? Timing::latency + Timing::glide : timing.answer);
  return !after.camera.swipe_ignored || now >= timing.answer;
}

}  // namespace

bool weigh_timing(const Map& map, Branches& branches, const Evidence* evidence, const Waiting& waiting,
                  const Timing& timing) {
  Progress total;
  for (Branch& branch : branches) {
    const Progress progress = progress_of(map, branch, waiting, timing);
    const double chance = probability(map, {&branch.story, 1});
    const double arrived = evidence != nullptr ? evidence->fleet_ratio(branch.story.game) : 1;
    double under_way = arrived;  // the likelihood with the fleet anywhere on its way, if it may not have arrived yet
    const std::optional<CellIndex> end = branch.story.game.fleet().cell;
    if (evidence != nullptr && !waiting.screen && end && !branch.defeat) {
      const double others = arrived / evidence->fleet_ratio(*end, true);
      for (const CellIndex cell : branch.outcome.way)
        under_way = std::max({under_way, others, others * evidence->fleet_ratio(cell, true)});
    }
    total.over += chance * progress.over * arrived;
    total.running += chance * progress.running * under_way;
    branch.story.weight *= progress.over + unexpected * progress.running;
  }
  return total.over >= rest_enough * (total.over + total.running);
}

double battle_odds(const Waiting& waiting) {
  if (waiting.screen && waiting.screen->after - waiting.screen->before > Timing::battle - instant) return 10;
  return waiting.unwatched > 0 ? 1 : unexpected;
}

Board track_at_rest(const Tracker& tracker, const Board* previous, const Board& start, const Tick& tick, Report report,
                    const Timing& timing) {
  Board board = previous != nullptr ? *previous : start;
  const double sailing = sailing_time(board, report, timing);
  const std::optional<CellIndex> goal = sailing > 0 ? parse_cell_name(report.moved.back()) : std::nullopt;
  const bool fight = goal && board.state.contains(*goal) && hostile(thing_of(board.state[*goal].code));
  Waiting now = advance_clock(board, tick, sailing, fight, board.memory);
  if (board.waiting) board.camera = now.camera.value_or(Camera{.gain = board.camera.gain});
  board.waiting.reset();

  std::string why = tick.torn ? "the frame is torn" : "no map is in sight";
  if (tick.view != nullptr) {
    // A mark that outlasts all that the gesture can have started is a misreading.
    const std::string mark = busy_mark(*tick.view, report, !now.camera);
    const double longest = (now.screen ? now.screen->after : sailing) + 2 * timing.radar;
    why = mark.empty() ? "the last gesture has not shown its result yet" : "the game is busy: " + mark;
    if (mark.empty() || now.seconds > longest) {
      report.waiting = &now;
      report.complete = !readings::is_auto_search(*tick.view);
      Board after = tracker(&board, report);
      after.memory.time = board.memory.time;
      after.memory.pace = board.memory.pace;
      if (!after.waiting && has_answered(board, after, report, timing)) return after;
    }
  }
  const SwipeGain gain = board.camera.gain;
  board.camera = tick.view != nullptr ? camera_of(*tick.view) : Camera{};
  board.camera.gain = gain;
  board.camera.doubt = why;
  board.followed.clear();
  board.move_ignored.reset();
  board.waiting = now;
  return board;
}

}  // namespace mapsight::board
