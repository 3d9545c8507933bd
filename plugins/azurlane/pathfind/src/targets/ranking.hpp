#pragma once

#include "targets/target.hpp"

namespace mapsight::pathfind {

/// The fleet has room for a whole supply, and would run out before the map's end without it.
bool needs_ammo(const Sea& sea);

/// The target with the most points among those of the given kinds. It has no route if none is within reach.
Target best_target(const Sea& sea, const Policy& policy, std::span<const TargetKind> kinds);

/// Those of a board's suspects that would have more points than a target, if they were there.
std::vector<board::Suspect> contenders(const Sea& sea, const Policy& policy, const Target& target,
                                       std::vector<board::Suspect> suspects);

}  // namespace mapsight::pathfind
