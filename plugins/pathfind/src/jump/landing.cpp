#include "jump/landing.hpp"

#include <algorithm>
#include <mapsight/pathfind/graph.hpp>
#include <queue>
#include <unordered_map>

#include "jump/jump_graph.hpp"

namespace mapsight::pathfind::jump {
namespace {

/// The cells beside a diagonal step are of a kind with one of its ends.
bool can_move(const MovingAiMap& map, cv::Point from, cv::Point to) {
  if (!cv::Rect({}, map.land.size()).contains(to)) return false;
  const bool from_water = map.water(from) != 0;
  const bool to_land = map.land(to) != 0;
  const auto usable = [&](cv::Point cell) {
    return (from_water && map.water(cell) != 0) || (to_land && map.land(cell) != 0);
  };
  return usable(to) && usable({from.x, to.y}) && usable({to.x, from.y});
}

}  // namespace

std::optional<Route> landing_route(const MovingAiMap& map, cv::Point start, cv::Point goal, Progress& progress) {
  struct Arrival {
    Length walked = no_path;
    cv::Point step;
  };
  const auto key = [&](cv::Point cell) { return cell.y * map.land.cols + cell.x; };
  std::unordered_map<int, Arrival> arrivals{{key(start), {0, {}}}};
  using Entry = std::tuple<Length, int, int>;  // the estimate of the whole route, x, y
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  waiting.emplace(octile(start, goal), start.x, start.y);
  InterruptCheck check(progress);
  while (!waiting.empty()) {
    const auto [estimate, x, y] = waiting.top();
    const cv::Point from(x, y);
    if (from == goal) break;
    waiting.pop();
    check();
    const Length walked = arrivals[key(from)].walked;
    if (walked + octile(from, goal) < estimate) continue;
    for (int i = 0; i < 9; ++i) {
      const cv::Point to = from + cv::Point(i % 3 - 1, i / 3 - 1);
      if (!can_move(map, from, to)) continue;
      Arrival& arrival = arrivals[key(to)];
      if (walked + octile(from, to) >= arrival.walked) continue;
      arrival = {walked + octile(from, to), to - from};
      waiting.emplace(arrival.walked + octile(to, goal), to.x, to.y);
    }
  }
  if (waiting.empty()) return std::nullopt;

  Route route{static_cast<double>(arrivals[key(goal)].walked) / straight_step, {goal}};
  for (cv::Point cell = goal; cell != start;) {
    const cv::Point step = arrivals[key(cell)].step;
    cell -= step;
    if (arrivals[key(cell)].step != step) route.waypoints.push_back(cell);
  }
  std::ranges::reverse(route.waypoints);
  return route;
}

}  // namespace mapsight::pathfind::jump
