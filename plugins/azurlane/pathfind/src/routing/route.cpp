#include "routing/route.hpp"

#include <bit>

#include "routing/route_search.hpp"

namespace mapsight::pathfind {
namespace {

/// Each remembered hostile doubles the states of a search. This many take about 50 MB at worst.
constexpr unsigned route_state_budget = 1U << 20U;

/// The hostiles whose defeat changes where a fleet can go, so that it may pay to come back the way it went.
std::vector<int> turning_points(const Sea& sea) {
  std::vector<int> found;
  for (const SeaGate& gate : sea.gates) {
    std::ranges::copy_if(gate.keys, std::back_inserter(found), [&](int key) { return sea.cells[key].hostile(); });
  }
  for (int cell = 0; cell < sea.size(); ++cell) {
    if (sea.cells[cell].hostile() && sea.cells[cell].portal != nowhere) found.push_back(cell);
  }
  return found;
}

/// The first different ones, as many as the budget allows.
std::vector<int> within_budget(const Sea& sea, const std::vector<int>& hostiles) {
  const std::size_t most = std::bit_width(route_state_budget / sea.size() / 2);
  std::vector<int> kept;
  for (const int cell : hostiles) {
    if (kept.size() < most && std::ranges::find(kept, cell) == kept.end()) kept.push_back(cell);
  }
  return kept;
}

}  // namespace

std::optional<Route> find_route(const Sea& sea, int goal) {
  std::vector<int> remembered = turning_points(sea);
  std::optional<Route> route = RouteSearch(sea, goal, within_budget(sea, remembered)).route_to(goal);
  if (!route || route->blockers.empty() || remembered.empty()) return route;

  // That search charged twice for any other hostile met on the way out and back. Now that a route is known to exist,
  // one that remembers them all will end before it has tried every subset.
  remembered.insert(remembered.end(), route->blockers.begin(), route->blockers.end());
  for (int cell = 0; cell < sea.size(); ++cell) {
    if (sea.cells[cell].hostile()) remembered.push_back(cell);
  }
  return RouteSearch(sea, goal, within_budget(sea, remembered)).route_to(goal);
}

bool boss_among_blockers(const Sea& sea, const Route& route) {
  return std::ranges::any_of(route.blockers, [&](int cell) { return sea.cells[cell].thing == Thing::boss; });
}

Leg first_leg(const Sea& sea, const Route& route) {
  Leg leg{.end = sea.fleet, .fleet = sea.fleet};
  if (route.steps.front().fight) return leg;
  for (const RouteStep& step : std::span(route.steps).subspan(1)) {
    leg.end = step.cell;
    leg.fleet = step.visit == Visit::boarding ? sea.cells[step.cell].portal : step.cell;
    if (step.fight) break;
  }
  return leg;
}

std::string why_no_route(const Sea& sea, int goal) {
  const std::string name = sea.name(goal);
  if (sea.cells[goal].thing == Thing::land) return name + " is land";
  if (sea.taken(goal)) return "the other fleet is on " + name + ", so a click there would select it";

  Sea eased = sea;
  eased.gates.clear();
  if (find_route(eased, goal)) return name + " is behind a gate that no fight within reach opens";
  for (SeaCell& cell : eased.cells) cell.closure = cell.closed() ? board::Closure::open : cell.closure;
  if (find_route(eased, goal)) return "an obstacle closes the way to " + name;
  for (SeaCell& cell : eased.cells) cell.fleet = false;
  if (find_route(eased, goal)) return "the other fleet bars the way to " + name;
  for (SeaCell& cell : eased.cells) cell.portal = nowhere;
  if (find_route(eased, goal)) return "every way to " + name + " has to stop on a portal";
  return "land or walls cut " + name + " off from the fleet on " + sea.name(sea.fleet);
}

}  // namespace mapsight::pathfind
