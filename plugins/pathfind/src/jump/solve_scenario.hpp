#pragma once

#include <mapsight/basefinder/scenario.hpp>
#include <mapsight/pathfind/scenario_routes.hpp>
#include <opencv2/core/mat.hpp>

namespace mapsight::pathfind::jump {

enum class Keep { lengths, waypoints };

/// Finds every row's route, and compares its length with the stated one. A row that starts or ends on a wall or off
/// the map has no route, and does not stop the others.
ScenarioRoutes solve_scenario(const cv::Mat1b& open, const basefinder::Scenario& scenario, Keep keep = Keep::lengths);

}  // namespace mapsight::pathfind::jump
