#pragma once

#include <mapsight/basefinder/scenario.hpp>
#include <mapsight/pathfind/routes.hpp>

namespace mapsight::pathfind::jump {

enum class Keep { lengths, waypoints };

/// Finds every row's route, and compares its length with the stated one. A row that starts or ends on a wall or off
/// the map has no route, and does not stop the others.
ScenarioRoutes solve_scenario(const basefinder::MovingAiMap& map, const basefinder::Scenario& scenario,
                              Keep keep = Keep::lengths);

}  // namespace mapsight::pathfind::jump
