#include "play/pilot.hpp"

#include <mapsight/board/readings.hpp>
#include <mapsight/board/rules/state.hpp>

#include "play/looking.hpp"
#include "play/remedies.hpp"
#include "play/touch.hpp"

namespace mapsight::pilot {
namespace {

// Counts of gestures. They are well above what a game takes that goes as planned, and were not tuned.
constexpr int most_failures = 30;      // in a row, before giving up
constexpr int failures_to_doubt = 6;   // in a row, before a remedy: by then the board has tried its own explanations
constexpr int idle_with_target = 40;   // between remedies, while the plan has something to go for
constexpr int idle_with_guesses = 12;  // the same, while it only tries cells that may hide something
constexpr int most_fleet_searches = 2;

std::optional<Verdict> judge(const board::Board& board, const board::Gesture& last, const Memory& memory) {
  if (!last.made() || !board.camera.placed()) return std::nullopt;
  if (last.swipe) return board.camera.swipe_ignored ? Verdict::lost : Verdict::made;
  if (last.switch_fleet) return board.selected == memory.selected ? Verdict::lost : Verdict::made;
  if (!board.move_ignored) return Verdict::made;
  if (board.move_ignored->stopped_at) return Verdict::cut_short;
  return board.move_ignored->times > 1 ? Verdict::refused : Verdict::lost;
}

/// It cannot rise for ever, even on a board that counts battles which were never fought.
int progress_of(const board::Board& board) {
  const auto mysteries = std::ranges::count(board.state, board::Thing::mystery, &board::CellState::gone);
  const int cells = board.state.columns() * board.state.rows();
  return std::min(static_cast<int>(std::ssize(board.memory.defeats) + mysteries), cells);
}

void take_stock(const board::Board& board, std::optional<Verdict> verdict, Memory& memory) {
  if (!board.camera.placed() || verdict == Verdict::lost || verdict == Verdict::refused) {
    memory.failures = std::min(memory.failures + 1, most_failures);
  } else if (verdict) {
    memory.failures = 0;
  }
  if (const int progress = progress_of(board); board.camera.placed() && progress > memory.progress) {
    memory = {.progress = progress, .fleet_searches = memory.fleet_searches};
  }
  memory.selected = board.selected;
}

/// The boss is about to be attacked by another fleet than its own, because that one has not been found.
bool misses_boss_fleet(const board::Board& board, const pathfind::Plan& plan) {
  const auto missing = [](const board::Fleet& fleet) { return fleet.role == board::Role::boss && !fleet.cell; };
  return board.state[*plan.goal].code == board::codes::boss && std::ranges::any_of(board.fleets, missing);
}

Intent follow_plan(const board::Board& board, const pathfind::Plan& plan, Memory& memory) {
  if (plan.clicks.empty()) return Intent::give_up("the fleet is on its goal, " + cell_name(*plan.goal));
  if (plan.switch_fleet) return Intent::switch_fleet("select fleet " + std::to_string(plan.fleet) + ": " + plan.reason);
  if (misses_boss_fleet(board, plan) && memory.fleet_searches < most_fleet_searches) {
    ++memory.fleet_searches;
    return Intent::switch_fleet("find the boss fleet");
  }
  memory.under_way = true;
  return Intent::move(plan.clicks.front().cell, plan.reason);
}

Intent choose(const Situation& now, const board::Gesture& last, Memory& memory, const Options& options) {
  const auto& [view, hud, board, plan] = now;
  if (memory.failures >= most_failures) {
    const std::string gestures = counted(most_failures, "gesture");
    return Intent::give_up(board.camera.placed() ? "the game has not answered the last " + gestures
                                                 : "after " + gestures + ", " + board.camera.doubt);
  }
  if (memory.idle >= options.give_up_after) {
    return Intent::give_up("no battle was won in " + counted(memory.idle, "gesture") +
                           "; the last plan: " + plan.reason);
  }
  if (!board.camera.placed()) return find_bearings(board, view.lattice.borders, last, memory.failures);
  if (std::optional<Intent> intent = continue_remedy(board, memory)) return *std::move(intent);
  if (std::optional<Intent> intent = scan(board, plan, memory)) return *std::move(intent);
  const int patience = has_known_target(board, plan) ? idle_with_target : idle_with_guesses;
  const bool stalled =
      memory.idle - memory.remedied_at >= patience || (memory.failures > 0 && memory.failures % failures_to_doubt == 0);
  return !plan.reachable || stalled ? start_remedy(board, memory) : follow_plan(board, plan, memory);
}

Decision give_up(std::string why) { return {{Action::Kind::give_up, std::move(why)}}; }

Decision swipe_by(const Situation& now, cv::Point2d tiles, std::string why) {
  const board::Camera& camera = now.board.camera;
  constexpr double shortest = 2 * board::shortest_swipe;  // tiles, with room for a gain that is not yet known
  // A cell that is centred and still covered can only be uncovered by moving it aside.
  if (cv::norm(tiles) < shortest / 2) tiles = {1, 1};
  tiles *= std::max(1.0, 1.5 * shortest / cv::norm(tiles));
  // With no layout, a view is placed by what it shares with the board, so it has to overlap well.
  if (now.board.survey) tiles /= std::max({1.0, std::abs(tiles.x) / 3.5, std::abs(tiles.y) / 2.5});

  const cv::Point2d way = camera.axes() * cv::Point2d(-tiles.x / camera.gain.value.x, -tiles.y / camera.gain.value.y);
  const cv::Rect2d screen = now.view.screen.empty() ? cv::Rect2d({}, cv::Size2d(camera.picture)) : now.view.screen;
  const cv::Point2d pitch = camera.pitch();
  const std::optional<Swipe> swipe =
      fit_swipe(way, board::shortest_swipe * std::max(pitch.x, pitch.y), screen, now.hud);
  if (!swipe) return give_up("the HUD leaves no room for a swipe to " + why);
  return {{Action::Kind::swipe, std::move(why), swipe->from, swipe->to}, {.swipe = swipe->to - swipe->from}};
}

Decision perform(const Situation& now, Intent intent, const Options& options) {
  const board::Camera& camera = now.board.camera;
  if (intent.kind == Intent::Kind::pan) return swipe_by(now, intent.tiles, std::move(intent.why));
  if (intent.kind == Intent::Kind::move) {
    const std::optional<cv::Point2d> pixel = camera.pixel(intent.cell);
    if (!pixel) {
      return swipe_by(now, way_to(camera, intent.cell),
                      "bring " + cell_name(intent.cell) + " into sight: " + intent.why);
    }
    return {{.kind = Action::Kind::tap, .why = std::move(intent.why), .at = *pixel, .cell = intent.cell},
            {.move = intent.cell}};
  }
  if (intent.kind == Intent::Kind::switch_fleet) {
    const auto button = std::ranges::find(now.hud.all, options.switch_button, &Region::name);
    if (button == now.hud.all.end()) {
      return give_up("the HUD has no region " + quote(options.switch_button) + ", which is needed to " + intent.why);
    }
    return {{Action::Kind::tap, std::move(intent.why), (button->area.tl() + button->area.br()) / 2},
            {.switch_fleet = true}};
  }
  return give_up(std::move(intent.why));
}

}  // namespace

Decision decide(const Situation& now, const board::Gesture& last, Memory memory, const Options& options) {
  // The board has taken in the last gesture, so that is not reported again.
  if (board::readings::is_auto_search(now.view))
    return {{Action::Kind::wait, "the game is busy: auto_search"}, {}, memory};
  if (now.board.waiting) return {{Action::Kind::wait, now.board.camera.doubt}, last, memory};
  const std::optional<Verdict> verdict = judge(now.board, last, memory);
  take_stock(now.board, verdict, memory);
  Decision decision = perform(now, choose(now, last, memory, options), options);
  if (decision.gesture.made()) ++memory.idle;
  if (decision.gesture.move) memory.scans = 0;
  decision.action.last = verdict;
  decision.memory = memory;
  return decision;
}

}  // namespace mapsight::pilot
