#pragma once

#include "design/gates.hpp"

namespace mapsight::basefinder {

/// The gates between rooms, narrowest first, much as BWEM finds them. From the widest gate down, two basins become
/// one room unless the gate's clearance is at most `narrowing` times that of both, and at least a pixel less.
std::vector<Choke> find_chokes(const Basins& basins, std::span<const Gate> gates, double narrowing);

}  // namespace mapsight::basefinder
