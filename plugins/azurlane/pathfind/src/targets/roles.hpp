#pragma once

#include "targets/target.hpp"

namespace mapsight::pathfind {

/// A target, and which of two fleets is to go for it.
struct FleetTarget {
  board::Role role;
  Target target;
};

/// The mob fleet fights until the boss appears, and then whatever blocks the boss fleet. That one fights only the boss,
/// what has caught it, and what the mob fleet cannot reach. Each sea has its own fleet as the one to move.
FleetTarget choose_by_roles(Sea mob, const Sea& boss, const Policy& policy);

}  // namespace mapsight::pathfind
