#pragma once

#include "routing/route.hpp"
#include "targets/policy.hpp"

namespace mapsight::pathfind {

/// A higher one goes first, whatever the points.
enum class Urgency { last_resort, ordinary, boss, before_boss, caught };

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

/// What `sea.fleet` should go for next: what has caught it, the boss once that can be reached, and else the target with
/// the most points. With `spare_boss`, the boss is another fleet's business.
Target choose_target(const Sea& sea, const Policy& policy, bool spare_boss = false);

/// The boss, or a cell that may hold it once it is due. It has no cell before then.
Target boss_target(const Sea& sea);

/// For choosing between two fleets or two bosses: one with a route, then by urgency, points, fights and cost.
bool better(const Target& one, const Target& other);

}  // namespace mapsight::pathfind
