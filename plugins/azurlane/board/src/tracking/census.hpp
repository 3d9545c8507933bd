#pragma once

#include "placing/observation.hpp"

/// A board held against its map's layout and spawn table.
namespace mapsight::board {

/// How many of each kind have spawned by the board's count of battles, and are neither on it nor beaten. It is
/// negative for a kind of which there are too many, and 0 for one that the table does not count.
Spawn shortfall(const Board& board);

/// The fewest battles, from those that the board has, by which the table has spawned all that is on it.
int least_battles(Board board);

/// The sightings that the layout or the spawn table forbids, on the board and in the latest view.
std::vector<Conflict> find_conflicts(const Board& board, const Observation& seen);

/// A warning for each kind of which more are missing than the unread cells can hold.
std::vector<std::string> unmet_spawns(const Board& board);

}  // namespace mapsight::board
