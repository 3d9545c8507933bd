#pragma once

#include "target.hpp"

namespace mapsight::pathfind {

/// The target with the most points among those of the given kinds. It has no route if none is within reach.
Target best_quarry(const Sea& sea, const Policy& policy, std::span<const Quarry> kinds);

}  // namespace mapsight::pathfind
