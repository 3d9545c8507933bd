#include "routing/clicks.hpp"

namespace mapsight::pathfind {
namespace {

/// For each step, whether a move has to end there, whatever the step limit.
std::vector<bool> required_stops(const Sea& sea, const std::vector<RouteStep>& steps) {
  const int last = static_cast<int>(steps.size()) - 1;
  std::vector<bool> stops(steps.size());
  stops[last] = true;
  for (int i = 1; i < last; ++i) {
    const int before = steps[i - 1].cell;
    const int after = steps[i + 1].cell;
    const bool turns = steps[i].cell - before != after - steps[i].cell;
    const bool under_fire = sea.cells[steps[i].cell].under_fire();
    if (steps[i].fight || under_fire || steps[i].visit == Visit::boarding || before == after || (turns && sea.ambush)) {
      int early = i;
      int late = i;
      while (steps[early].visit == Visit::passing) --early;
      while (steps[late].visit == Visit::passing) ++late;
      stops[early] = stops[late] = true;
    }
  }
  return stops;
}

}  // namespace

std::vector<int> clicks_along(const Sea& sea, const Route& route) {
  const std::vector<RouteStep>& steps = route.steps;
  const std::vector<bool> stops = required_stops(sea, steps);
  std::vector<int> clicks;
  if (steps.front().fight) clicks.push_back(0);
  for (int at = 0; at + 1 < std::ssize(steps);) {
    if (steps[at].visit == Visit::boarding) {  // the portal takes this step
      ++at;
      continue;
    }
    int next = at + 1;
    while (!stops[next] && next - at != sea.step_limit) ++next;
    while (steps[next].visit == Visit::passing) --next;
    clicks.push_back(next);
    at = next;
  }
  return clicks;
}

}  // namespace mapsight::pathfind
