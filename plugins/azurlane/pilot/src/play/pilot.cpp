#include "play/pilot.hpp"

#include <mapsight/board/readings.hpp>
#include <mapsight/board/rules.hpp>

#include "play/looking.hpp"
#include "play/touch.hpp"

namespace mapsight::pilot {
namespace {

// These are well above what a game takes that goes as planned, and were not tuned.
constexpr int most_failures = 30;       // gestures in a row, before giving up
constexpr int most_unplaced = 15;       // the same, where the views are of no place on the map
constexpr int patient_gestures = 24;    // with no progress, before the plan is doubted
constexpr double nudge_after = 2;       // seconds with the HUD and no map
constexpr double longest_battle = 300;  // seconds

std::optional<Verdict> judge(const board::Board& board, const board::Gesture& last, const Memory& memory) {
  if (!last.made() || !board.camera.placed()) return std::nullopt;
  if (last.swipe) return board.camera.swipe_ignored ? Verdict::lost : Verdict::made;
  if (last.switch_fleet) return board.selected == memory.selected ? Verdict::lost : Verdict::made;
  if (!board.move_ignored) return Verdict::made;
  if (board.move_ignored->stopped_at) return Verdict::cut_short;
  return board.move_ignored->times > 1 ? Verdict::refused : Verdict::lost;
}

int progress_of(const board::Board& board) {
  const auto mysteries = std::ranges::count(board.state, board::Thing::mystery, &board::CellState::gone);
  return board.battles + static_cast<int>(mysteries);
}

void take_stock(const board::Board& board, std::optional<Verdict> verdict, Memory& memory) {
  if (!board.camera.placed() || verdict == Verdict::lost || verdict == Verdict::refused) {
    memory.failures = std::min(memory.failures + 1, most_failures);
  } else if (verdict) {
    memory.failures = 0;
  }
  if (const int progress = progress_of(board); board.camera.placed() && progress > memory.progress) {
    memory = {.progress = progress};
  }
  memory.selected = board.selected;
}

Intent follow_plan(const board::Board& board, const pathfind::Plan& plan) {
  if (plan.clicks.empty()) return Intent::give_up("the fleet is on its goal, " + cell_name(*plan.goal));
  if (plan.switch_fleet) return Intent::switch_fleet("select fleet " + std::to_string(plan.fleet) + ": " + plan.reason);
  const bool for_boss = board.state[*plan.goal].code == board::codes::boss;
  const auto starts = std::ranges::count(board.map.layout, board::Ground::fleet_start, &board::Tile::ground);
  const auto missing = [&](const board::Fleet& fleet) {
    const bool has_room = board.survey || starts == 0 || fleet.number <= starts;
    return (fleet.role == board::Role::boss) == for_boss && has_room && !fleet.cell && !fleet.sunk;
  };
  if (plan.by_roles && std::ranges::any_of(board.fleets, missing))
    return Intent::switch_fleet(for_boss ? "find the boss fleet" : "find the mob fleet");
  return Intent::move(plan.clicks.front().cell, plan.reason);
}

/// The board is wrong somewhere, and no view says where. A move brings new evidence: it uncovers the cells behind the
/// fleet, and may meet what was not read. So may the other fleet.
Intent probe(const board::Board& board, const pathfind::Plan& plan, int turn) {
  const std::string since = ", since " + (plan.reachable ? "the plan makes no progress" : plan.reason);
  board::State state = state_of(board);
  for (board::Square& square : state.cells) square.shut = false;
  state.walls.clear();
  std::vector<CellIndex> goals = state.fleet().cell ? board.state.places() : board.camera.sight;
  std::erase_if(goals, [&](CellIndex cell) {
    const board::Illegal refusal = check_move(board.map, state, cell).refusal;
    return !is_water(board.map, cell) || (refusal != board::Illegal::none && refusal != board::Illegal::no_fleet);
  });
  const bool may_switch = !plan.keeps_fleet && next_fleet(state) != state.selected;
  if (may_switch && (goals.empty() || turn % 4 == 3)) return Intent::switch_fleet("try the other fleet" + since);
  if (goals.empty()) return Intent::give_up("the fleet can go nowhere, and " + plan.reason);
  const auto is_calm = [&](CellIndex cell) {
    return !state.cells[cell].piece.hostile() && state.cells[cell].piece.thing != board::Thing::unknown;
  };
  if (turn % 2 == 0 && !std::ranges::all_of(goals, is_calm)) std::erase_if(goals, is_calm);
  const auto out_of_sight = [&](CellIndex cell) { return !board::among(board.camera.sight, cell); };
  if (!std::ranges::all_of(goals, out_of_sight)) std::erase_if(goals, out_of_sight);
  const CellIndex goal = board::Luck(turn).any_of(goals);
  return Intent::move(goal, "try " + cell_name(goal) + since);
}

Intent choose(const Situation& now, const board::Gesture& last, Memory& memory, const Options& options) {
  const board::Board& board = now.board;
  const bool placed = board.camera.placed();
  if (memory.failures >= (placed ? most_failures : most_unplaced)) {
    return Intent::give_up(placed ? "the game has not answered the last " + counted(most_failures, "gesture")
                                  : "after " + counted(most_unplaced, "gesture") + ", " + board.camera.doubt);
  }
  if (memory.idle >= options.give_up_after) {
    return Intent::give_up("no battle was won in " + counted(memory.idle, "gesture") +
                           "; the last plan: " + now.plan.reason);
  }
  if (!placed) {
    const Intent intent = find_bearings(board, now.view->lattice.borders, last, memory.failures);
    const bool unwanted = intent.kind == Intent::Kind::switch_fleet && now.plan.keeps_fleet;
    return unwanted ? find_bearings(board, now.view->lattice.borders, last, memory.failures + 1) : intent;
  }
  const std::optional<CellIndex> fleet = board.fleets[board.selected].cell;
  if (std::exchange(memory.on_supply, false) && fleet && fleet == last.move)
    return Intent::move(*fleet, "tap the supply again, since the game loses the tap that follows it");
  // One view shows some 25 cells, so this is several times what a look over the whole map takes.
  if (memory.scans < 6 + board.state.columns() * board.state.rows() / 10) {
    if (std::optional<Intent> intent = look(board, now.plan, now.hud)) {
      ++memory.scans;
      return *std::move(intent);
    }
  }
  const bool stalled =
      (memory.idle >= patient_gestures && memory.idle % 8 == 0) || (memory.failures > 0 && memory.failures % 5 == 0);
  return !now.plan.reachable || stalled
             ? probe(board, now.plan, stalled ? memory.idle / 8 + memory.failures : memory.idle)
             : follow_plan(board, now.plan);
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
  const cv::Rect2d screen = now.view->screen.empty() ? cv::Rect2d({}, cv::Size2d(camera.picture)) : now.view->screen;
  const cv::Point2d pitch = camera.pitch();
  const std::optional<Swipe> swipe =
      fit_swipe(way, board::shortest_swipe * std::max(pitch.x, pitch.y), screen, now.hud);
  if (!swipe) return give_up("the HUD leaves no room for a swipe to " + why);
  return {{Action::Kind::swipe, std::move(why), swipe->from, swipe->to}, {.swipe = swipe->to - swipe->from}};
}

/// What a tap on a cell will meet. A fleet that is caught fights where it is.
std::string target_on(const board::Board& board, CellIndex cell) {
  const board::State state = state_of(board);
  const board::Piece& piece = state.cells[state.caught(state.fleet()) ? *state.fleet().cell : cell].piece;
  if (piece.hostile())
    return piece.thing == board::Thing::boss ? "boss" : piece.thing == board::Thing::siren ? "siren" : "enemy";
  return piece.effect == board::Effect::pickup ? "mystery" : piece.thing == board::Thing::ammo ? "ammo" : "water";
}

Decision perform(const Situation& now, Intent intent, const Options& options) {
  const board::Camera& camera = now.board.camera;
  if (intent.kind == Intent::Kind::pan) return swipe_by(now, intent.tiles, std::move(intent.why));
  if (intent.kind == Intent::Kind::move) {
    const std::optional<cv::Point2d> pixel = camera.pixel(intent.cell);
    if (!pixel) {
      return swipe_by(now, way_to_show(now.board, now.plan, now.hud, intent.cell),
                      "bring " + cell_name(intent.cell) + " into sight: " + intent.why);
    }
    const cv::Point2d half = 0.75 * board::click_radius * camera.pitch();
    return {{.kind = Action::Kind::tap,
             .why = std::move(intent.why),
             .at = *pixel,
             .cell = intent.cell,
             .box = cv::Rect2d(*pixel - half, *pixel + half),
             .target = target_on(now.board, intent.cell)},
            {.move = intent.cell}};
  }
  if (intent.kind == Intent::Kind::switch_fleet) {
    const auto button = std::ranges::find(now.hud.all, options.switch_button, &Region::name);
    if (button == now.hud.all.end()) {
      return give_up("the HUD has no region " + quote(options.switch_button) + ", which is needed to " + intent.why);
    }
    const cv::Point2d middle = (button->area.tl() + button->area.br()) / 2;
    const cv::Point2d half = (button->area.br() - middle) / 2;
    return {{.kind = Action::Kind::tap,
             .why = std::move(intent.why),
             .at = middle,
             .box = cv::Rect2d(middle - half, middle + half),
             .target = "switch"},
            {.switch_fleet = true}};
  }
  return give_up(std::move(intent.why));
}

/// A battle or a dialog is the caller's business. But with the HUD there and nothing over it, the camera may be where
/// no grid can be found, so it is moved: back, and then to each side in turn.
Decision without_map(const Situation& now, board::Gesture last, Memory memory) {
  const board::Waiting& waiting = *now.board.waiting;
  if (waiting.seconds >= longest_battle) {
    return {{Action::Kind::give_up, "no map has been in sight for " + counted(std::lround(waiting.seconds), "second")},
            last,
            memory};
  }
  constexpr std::array<std::array<double, 2>, 4> ways{{{1, 1}, {-2, -2}, {2, 0}, {-2, 2}}};
  constexpr int most_nudges = 2 * ways.size();
  if (!now.hud.screen || now.covered || memory.auto_search) memory.blind_since = waiting.seconds;
  if (waiting.seconds < memory.blind_since + nudge_after || memory.nudges >= most_nudges)
    return {{Action::Kind::wait, now.board.camera.doubt}, last, memory};
  const auto [across, down] = ways.at(memory.nudges % ways.size());
  const double unit = 0.2 * std::min(now.hud.screen->width, now.hud.screen->height);
  const cv::Point2d way = memory.nudges++ == 0 && last.swipe ? -*last.swipe / 2 : unit * cv::Point2d(across, down);
  const std::optional<Swipe> swipe = fit_swipe(way, unit / 2, *now.hud.screen, now.hud);
  if (!swipe) return {{Action::Kind::wait, now.board.camera.doubt}, last, memory};
  memory.blind_since = waiting.seconds;
  last.swipe = last.swipe.value_or(cv::Point2d()) + cv::Point2d(swipe->to - swipe->from);
  return {{Action::Kind::swipe, "move the camera, since the HUD shows and no map does", swipe->from, swipe->to},
          last,
          memory};
}

}  // namespace

Decision decide(const Situation& now, const board::Gesture& last, Memory memory, const Options& options) {
  const board::Board& board = now.board;
  if (now.view == nullptr) return without_map(now, last, memory);
  memory.nudges = 0;
  memory.blind_since = board.waiting ? board.waiting->seconds : 0;
  memory.auto_search = board::readings::is_auto_search(*now.view);
  if (board.waiting) return {{Action::Kind::wait, board.camera.doubt}, last, memory};
  // The board has weighed the last gesture, so that is not reported again.
  if (memory.auto_search) return {{Action::Kind::wait, "the game is busy: auto_search"}, {}, memory};
  const bool second_tap = last.move && board.move_ignored && board.move_ignored->from == last.move &&
                          board.map.layout[*last.move].ground == board::Ground::ammo;
  const std::optional<Verdict> verdict = second_tap ? Verdict::made : judge(board, last, memory);
  take_stock(board, verdict, memory);
  Decision decision = perform(now, choose(now, last, memory, options), options);
  if (decision.gesture.made()) ++memory.idle;
  if (const std::optional<CellIndex> cell = decision.gesture.move) {
    memory.scans = 0;
    const bool unseen_supply =
        board.map.layout[*cell].ground == board::Ground::ammo && board.state[*cell].code == board::codes::unseen;
    memory.on_supply = (decision.action.target == "ammo" || unseen_supply) && cell != board.fleets[board.selected].cell;
  }
  decision.action.last = verdict;
  decision.action.fleet = board.views > 0 ? board.selected + 1 : 0;
  decision.memory = memory;
  return decision;
}

}  // namespace mapsight::pilot
