#pragma once

#include <mapsight/basefinder/routes.hpp>
#include <mapsight/basefinder/scenario.hpp>

#include "maze/moving_ai.hpp"

namespace mapsight::basefinder::jump {

enum class Keep { lengths, waypoints };

/// Finds every row's route, and compares its length with the stated one. A row that starts or ends on a wall or off
/// the map has no route, and does not stop the others.
ScenarioRoutes solve_scenario(const MovingAiMap& map, const Scenario& scenario, Keep keep = Keep::lengths);

}  // namespace mapsight::basefinder::jump
