#pragma once

#include <mapsight/basefinder/scenario.hpp>
#include <mapsight/progress.hpp>

namespace mapsight::pathfind::jump {

using basefinder::MovingAiMap;

struct Route {
  double length = 0;
  std::vector<cv::Point> waypoints;  ///< its ends and turns
};

/// The shortest route from a cell of water to one of land, if there is one. Water cannot be entered from land, so the
/// route crosses the shore once. Jump point search needs steps that can be reversed, so this is plain A*.
std::optional<Route> landing_route(const MovingAiMap& map, cv::Point start, cv::Point goal, Progress& progress);

}  // namespace mapsight::pathfind::jump
