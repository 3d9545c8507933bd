#pragma once

#include "placing/observation.hpp"

namespace mapsight::board {

/// The sightings on a board that its layout or spawn table does not allow, and the land that a view is sure of where
/// the layout has water. Where there are too many of a kind, the least certain are named.
std::vector<Conflict> find_conflicts(const Board& board, const Observation& seen);

}  // namespace mapsight::board
