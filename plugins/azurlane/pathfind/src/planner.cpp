#include "planner.hpp"

#include "routing/clicks.hpp"
#include "routing/maze.hpp"
#include "targets/ranking.hpp"
#include "targets/roles.hpp"
#include "targets/target.hpp"
#include "wording.hpp"

namespace mapsight::pathfind {
namespace {

/// The first fleet on the water that is not selected, as an index; nowhere for none.
int other_fleet(const board::Map& map, const board::State& state) {
  const auto found = std::ranges::find_if(state.fleets, [&](const board::Fleet& fleet) {
    return &fleet != &state.fleet() && fleet.cell && is_water(map, *fleet.cell);
  });
  return found != state.fleets.end() ? static_cast<int>(found - state.fleets.begin()) : nowhere;
}

/// Empty when there is a fleet to plan for.
std::optional<std::string> why_no_fleet(const board::State& state, const Sea& sea, int other, Mover mover) {
  if (sea.fleet == nowhere && other == nowhere) {
    for (const board::Fleet& fleet : state.fleets) {
      if (fleet.cell) return "the fleet is on " + cell_name(*fleet.cell) + ", where the layout has land";
    }
    return "no fleet is in sight";
  }
  if (mover == Mover::selected && sea.fleet == nowhere) {
    return "the selected fleet is not in sight; fleet=other plans for the one on " +
           cell_name(*state.fleets[other].cell);
  }
  if (mover == Mover::other && other == nowhere) return "the other fleet is not in sight";
  return std::nullopt;
}

/// Empty for a covered cell that is in the middle already, since the game would take so short a swipe for a click.
std::optional<cv::Point2d> swipe_to(const board::Camera& camera, CellIndex cell) {
  const std::optional<cv::Point2d> swipe = camera.swipe_to_centre(cell);
  return swipe && cv::norm(*swipe) >= board::shortest_swipe * camera.pitch().x ? swipe : std::nullopt;
}

Plan spell_out(const board::Camera& camera, const Sea& sea, const Target& target) {
  Plan plan{.reason = target.reason, .expected_extra_fights = target.expected_fights};
  if (target.cell != nowhere) plan.goal = sea.place(target.cell);
  if (camera.origin && camera.placed()) {
    plan.homography = camera.homography * cv::Matx33d(1, 0, -camera.origin->col, 0, 1, -camera.origin->row, 0, 0, 1);
  }
  if (!target.route) return plan;

  const Route& route = *target.route;
  plan.reachable = true;
  plan.cost = route.cost;
  for (const RouteStep& step : route.steps) {
    plan.path.push_back(sea.place(step.cell));
    if (sea.cells[step.cell].may_hide_hostile()) plan.unseen.push_back(plan.path.back());
  }
  if (route.steps.back().visit == Visit::boarding) {
    const int far_end = sea.cells[route.steps.back().cell].portal;
    plan.path.push_back(sea.place(far_end));
    plan.cost += sea.cells[far_end].cost;
    plan.reason += "; the portal there carries the fleet on to " + sea.name(far_end);
    if (sea.cells[far_end].hostile()) plan.reason += ", into a fight";
    if (sea.cells[far_end].may_hide_hostile()) plan.unseen.push_back(plan.path.back());
  }
  for (const int blocker : route.blockers) plan.blockers.push_back(sea.place(blocker));
  for (const int step : clicks_along(sea, route)) {
    Click& click = plan.clicks.emplace_back(Click{.cell = plan.path[step]});
    if (camera.placed()) click.pixel = camera.pixel(click.cell);
    if (!click.pixel) click.swipe = swipe_to(camera, click.cell);
  }
  return plan;
}

/// Tells of the other fleet where it would do with fewer fights.
std::string hint(const Sea& swapped, const Target& target) {
  if (target.cell == nowhere || target.cell == swapped.fleet || (target.route && target.route->blockers.empty())) {
    return "";
  }
  const std::optional<Route> route = find_route(swapped, target.cell);
  if (!route || (target.route && route->blockers.size() >= target.route->blockers.size())) return "";
  return "; the other fleet, on " + swapped.name(swapped.fleet) + ", can get there with " +
         counted(route->blockers.size(), "blocker");
}

/// What a path takes for granted that the board has not seen.
std::string presumptions(const board::Board& board, const std::vector<CellIndex>& path) {
  std::string text;
  if (!path.empty() && board.state[path.front()].lost_fleet()) {
    text += "; the fleet is taken to be on " + cell_name(path.front()) + ", though it was not found there";
  }
  for (const CellIndex cell : path) {
    const std::string& code = board.state[cell].code;
    if (board::thing_of(code) == Thing::other &&
        std::ranges::count(board.map.own_codes, code, &board::OwnCode::code) == 0) {
      text += "; the " + code + " on " + cell_name(cell) +
              " is taken to be harmless, since the board's `codes` do not list it";
    }
  }
  for (const board::Gate& gate : board.map.gates) {
    if (std::ranges::find_first_of(path, gate.cells) == path.end()) continue;
    for (const CellIndex key : gate.opened_by) {
      if (board.state[key].cleared || board::thing_of(board.state[key].code) != Thing::nothing) continue;
      if (board.turned(key)) text += "; the gate's key on " + cell_name(key) + " is empty, and taken to be cleared";
    }
  }
  return text;
}

/// A board that took in no view is as the frame before left it, and the game may have moved on.
std::optional<std::string> why_out_of_date(const board::Board& board) {
  const board::Camera& camera = board.camera;
  if (board.waiting) return camera.doubt;
  if (camera.origin || camera.picture.empty()) return std::nullopt;
  return "the view could not be placed" + (camera.doubt.empty() ? "" : ": " + camera.doubt);
}

}  // namespace

Plan make_plan(const board::Board& board, const Policy& policy, std::optional<CellIndex> goal, Mover mover) {
  if (const auto reason = why_out_of_date(board)) return {.goal = goal, .reason = *reason};
  board::State state = state_of(board);
  const Sea sea = chart(board, state, policy.costs);
  const int other = other_fleet(board.map, state);
  if (const auto reason = why_no_fleet(state, sea, other, mover)) return {.goal = goal, .reason = *reason};
  if (goal && !board.map.layout.contains(*goal)) {
    return {.goal = goal, .reason = cell_name(*goal) + " is off the board, which ends at " + sea.name(sea.size() - 1)};
  }

  const auto aim = [&](const Sea& whose) {
    return goal ? head_for(whose, whose.number(*goal)) : choose_target(whose, policy);
  };
  Sea others;
  if (other != nowhere) {
    state.selected = other;
    others = chart(board, state, policy.costs);
  }
  Target target;
  bool by_other = other != nowhere && (mover == Mover::other || sea.fleet == nowhere);
  const board::Role role = state.fleets[board.selected].role;
  if (by_other || other == nowhere || mover == Mover::selected) {
    target = aim(by_other ? others : sea);
    if (!by_other && other != nowhere) target.reason += hint(others, target);
  } else if (mover == Mover::roles && !goal && role != state.fleet().role) {
    const bool boss_selected = role == board::Role::boss;
    FleetTarget chosen = boss_selected ? choose_by_roles(others, sea, policy) : choose_by_roles(sea, others, policy);
    target = std::move(chosen.target);
    by_other = chosen.role != role;
  } else {
    target = aim(sea);
    Target second = aim(others);
    by_other = better(second, target);
    if (by_other) target = std::move(second);
  }
  const Sea& whose = by_other ? others : sea;
  std::vector<board::Suspect> rivals =
      goal ? std::vector<board::Suspect>() : contenders(whose, policy, target, board.suspects);
  Plan plan = spell_out(board.camera, whose, through_maze(whose, std::move(target)));
  plan.contenders = std::move(rivals);
  plan.switch_fleet = by_other && plan.reachable;
  if (plan.reachable) plan.fleet = state.fleets[by_other ? other : board.selected].number;
  plan.reason += presumptions(board, plan.path);
  return plan;
}

}  // namespace mapsight::pathfind
