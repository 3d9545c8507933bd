#pragma once

#include "design/gates.hpp"

namespace mapsight::basefinder {

/// The gates between rooms, narrowest first, much as BWEM finds them. From the widest gate down, two basins become
/// one room unless the gate's clearance is at most `narrowing` times that of both, and at least a pixel less.
std::vector<Choke> find_chokes(const Basins& basins, std::span<const Gate> gates, double narrowing);

/// The gates of least total width that part two basins: a minimum cut. Whatever passes between the two must use one
/// of them, and each can be used while the others are shut, so there is one for each separate route.
std::vector<Choke> narrowest_passages(const Basins& basins, std::span<const Gate> gates, int from, int to);

}  // namespace mapsight::basefinder
