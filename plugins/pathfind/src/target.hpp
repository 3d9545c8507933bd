#pragma once

#include "policy.hpp"
#include "route.hpp"

namespace mapsight::pathfind {

/// A higher one goes first, whatever the points.
enum class Urgency { ordinary, boss, before_boss };

struct Target {
  int cell = nowhere;
  std::optional<Route> route;
  std::string reason;  ///< why this cell, or why there is no route
  Urgency urgency = Urgency::ordinary;
  double points = 0;
  std::optional<double> expected_fights;  ///< where it was chosen by looking ahead
};

/// The way to a cell that the caller has chosen.
Target head_for(const Sea& sea, int goal);

/// What `sea.fleet` should go for next: the boss once it can be reached, and else the target with the most points.
Target choose_target(const Sea& sea, const Policy& policy);

/// For choosing between two fleets or two bosses: one with a route, then by urgency, points, fights and cost.
bool better(const Target& one, const Target& other);

}  // namespace mapsight::pathfind
