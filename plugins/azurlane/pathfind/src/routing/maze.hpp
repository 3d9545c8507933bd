#pragma once

#include "targets/target.hpp"

namespace mapsight::pathfind {

/// Routes are found as if a maze had no walls, since they move on every third move. This ends a target's route before
/// the first wall that stands now or, if that is next to the fleet, replaces it with a step aside that spends a move.
Target through_maze(const Sea& sea, Target target);

}  // namespace mapsight::pathfind
