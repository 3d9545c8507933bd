#include "jump/solve_scenario.hpp"

#include <opencv2/core/utility.hpp>

#include "jump/jump_search.hpp"

namespace mapsight::pathfind::jump {
namespace {

/// Why a route cannot start or end here; empty if it can.
std::string fault_of_end(const cv::Mat1b& open, cv::Point cell, const char* end) {
  const bool on_map = cv::Rect({}, open.size()).contains(cell);
  if (on_map && open(cell) != 0) return "";
  return cv::format("the %s [%d, %d] is %s", end, cell.x, cell.y, on_map ? "on a closed cell" : "off the map");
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

ScenarioRoutes solve_scenario(const cv::Mat1b& open, const basefinder::Scenario& scenario, Keep keep) {
  JumpSearch search(open);
  ScenarioRoutes routes;
  for (const basefinder::Query& query : scenario.queries) {
    std::string fault = fault_of_end(open, query.start, "start");
    if (fault.empty()) fault = fault_of_end(open, query.goal, "goal");
    const std::optional<double> length = fault.empty() ? search.find(query.start, query.goal) : std::nullopt;

    if (!agree(query.length, length)) {
      if (fault.empty()) fault = "the search finds " + length_in_words(length);
      routes.mismatches.push_back({routes.lengths.size(), query.line, query.length,
                                   "the row states " + length_in_words(query.length) + ", but " + fault});
    }
    routes.lengths.push_back(length);
    if (keep == Keep::waypoints) routes.waypoints.push_back(length ? search.waypoints() : std::vector<cv::Point>{});
  }
  return routes;
}

}  // namespace mapsight::pathfind::jump
