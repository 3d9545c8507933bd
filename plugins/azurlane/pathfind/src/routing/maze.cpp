#include "routing/maze.hpp"

namespace mapsight::pathfind {

Target through_maze(const Sea& sea, Target target) {
  if (!target.route) return target;
  std::vector<RouteStep>& steps = target.route->steps;
  const auto walled = [&](int cell) { return sea.cells[cell].closure == board::Closure::maze; };
  const auto wall =
      std::find_if(steps.begin() + 1, steps.end(), [&](const RouteStep& step) { return walled(step.cell); });
  if (wall == steps.end()) return target;
  target.reason += "; the maze has a wall on " + sea.name(wall->cell) + " for now, so the route ends short of it";
  steps.erase(wall, steps.end());
  while (steps.size() > 1 && steps.back().visit != Visit::free) steps.pop_back();
  if (steps.size() == 1 && !steps.front().fight) {
    std::array<int, headings> sides = sea.cells[sea.fleet].next;
    const auto barred = [&](int cell) {
      const auto shuts = [&](const SeaGate& gate) {
        return !gate.keys.empty() && std::ranges::count(gate.cells, cell) > 0;
      };
      return cell == nowhere || walled(cell) || sea.cells[cell].closed() || sea.taken(cell) ||
             sea.cells[cell].portal != nowhere || std::ranges::any_of(sea.gates, shuts);
    };
    const int aside = std::ranges::min(
        sides, {}, [&](int cell) { return barred(cell) ? 2 : static_cast<int>(sea.cells[cell].hostile()); });
    if (barred(aside)) return {.cell = target.cell, .reason = "the maze's walls shut the fleet in"};
    steps.push_back({.cell = aside, .fight = sea.cells[aside].hostile()});
  }
  Route& route = *target.route;
  route.cost = 0;
  route.blockers.clear();
  for (const RouteStep& step : steps) {
    if (&step != &steps.front()) route.cost += sea.cells[step.cell].cost;
    if (step.fight) route.blockers.push_back(step.cell);
  }
  return target;
}

}  // namespace mapsight::pathfind
