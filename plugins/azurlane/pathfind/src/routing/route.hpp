#pragma once

#include "routing/sea.hpp"

namespace mapsight::pathfind {

/// What a fleet does on a cell of its route.
enum class Visit : std::uint8_t {
  free,      ///< it may stop or sail on
  passing,   ///< it must sail on: the other fleet is there, or a portal that it does not want
  boarding,  ///< it stops on a portal, and the next step is the far end
};

struct RouteStep {
  int cell = nowhere;
  Visit visit = Visit::free;
  bool fight = false;
};

struct Route {
  std::vector<RouteStep> steps;  ///< the fleet's own cell first, and the goal last
  std::vector<int> blockers;     ///< the hostile cells to fight before the goal, in order
  int cost = 0;                  ///< the sum over every cell entered
};

/// The route of `sea.fleet` with the fewest fights, then the least cost, then the fewest turns. It goes out of its way
/// to open a gate where that is best.
std::optional<Route> find_route(const Sea& sea, int goal);

/// Beating the boss ends the map, so such a route is never finished.
bool boss_among_blockers(const Sea& sea, const Route& route);

/// A route as far as its first fight, or all of it if it has none. After that, the board has changed.
struct Leg {
  int end = nowhere;    ///< the cell of the fight, or the goal
  int fleet = nowhere;  ///< where the fleet is left: the same, unless a portal carries it on
};

Leg first_leg(const Sea& sea, const Route& route);

/// Why find_route finds none, as a sentence.
std::string why_no_route(const Sea& sea, int goal);

}  // namespace mapsight::pathfind
