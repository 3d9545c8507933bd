#pragma once

#include "routing/route.hpp"

namespace mapsight::pathfind {

/// The steps of `route` to click, by their place in it: each fight (on its own cell too, for a fleet that is caught),
/// each portal taken and the goal, the turns too where there are ambushes, and as few more as the step limit needs.
/// None is on the other fleet or an unwanted portal: a turn there is clicked on both sides instead.
std::vector<int> clicks_along(const Sea& sea, const Route& route);

}  // namespace mapsight::pathfind
