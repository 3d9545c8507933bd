#include "jump/solve_scenario.hpp"

#include <opencv2/core/utility.hpp>

#include "jump/jump_search.hpp"
#include "jump/landing.hpp"

namespace mapsight::pathfind::jump {
namespace {

/// Why a row's route cannot start or end where it does; empty if it can.
std::string fault_of_ends(const MovingAiMap& map, const basefinder::Query& query) {
  for (const auto& [end, cell] : {std::pair("start", query.start), std::pair("goal", query.goal)}) {
    const auto fault = [name = end, at = cell](const char* what) {
      return cv::format("the %s [%d, %d] is %s", name, at.x, at.y, what);
    };
    if (!cv::Rect({}, map.land.size()).contains(cell)) return fault("off the map");
    if (map.land(cell) != 0) continue;
    if (map.water.empty() || map.water(cell) == 0) return fault("on a closed cell");
    if (map.land(query.start) != 0) return fault("on water, which cannot be entered from land");
  }
  return "";
}

bool agree(std::optional<double> stated, std::optional<double> found) {
  // Published files give two decimals, or six digits in all.
  constexpr double absolute = 0.01;
  constexpr double relative = 1e-5;
  if (!stated || !found) return stated == found;
  return std::abs(*stated - *found) <= std::max(absolute, relative * *found);
}

std::string length_in_words(std::optional<double> length) { return length ? cv::format("%.2f", *length) : "no route"; }

}  // namespace

ScenarioRoutes solve_scenario(const MovingAiMap& map, const basefinder::Scenario& scenario, Keep keep) {
  Progress progress("finding routes", scenario.queries.size());
  JumpSearch on_land(map.land);
  std::optional<JumpSearch> on_water;
  const auto find = [&](cv::Point start, cv::Point goal) -> std::optional<Route> {
    const bool from_land = map.land(start) != 0;
    if (!from_land && map.land(goal) != 0) return landing_route(map, start, goal, progress);
    if (!from_land && !on_water) on_water.emplace(map.water);
    JumpSearch& search = from_land || !on_water ? on_land : *on_water;
    const std::optional<double> length = search.find(start, goal);
    if (!length) return std::nullopt;
    return Route{*length, keep == Keep::waypoints ? search.waypoints() : std::vector<cv::Point>{}};
  };

  ScenarioRoutes routes;
  for (const basefinder::Query& query : scenario.queries) {
    std::string fault = fault_of_ends(map, query);
    std::optional<Route> route = fault.empty() ? find(query.start, query.goal) : std::nullopt;
    const std::optional<double> length = route ? std::optional(route->length) : std::nullopt;

    if (!agree(query.length, length)) {
      if (fault.empty()) fault = "the search finds " + length_in_words(length);
      routes.mismatches.push_back({routes.lengths.size(), query.line, query.length,
                                   "the row states " + length_in_words(query.length) + ", but " + fault});
    }
    routes.lengths.push_back(length);
    if (keep == Keep::waypoints) routes.waypoints.push_back(std::move(route).value_or(Route{}).waypoints);
    progress.advance();
  }
  return routes;
}

}  // namespace mapsight::pathfind::jump
