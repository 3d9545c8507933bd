#pragma once

#include "placing/observation.hpp"
#include "tracking/track.hpp"

namespace mapsight::board {

/// The log-odds against a fleet, from one sure reading of its cell that shows none. From here on it counts as lost.
inline constexpr double plain_miss = 3;

/// Finds the likeliest cells for the fleets, and which is selected, from a placed view and what the rules allow: each
/// stayed, or did not finish its reported move, or made one that nobody reported. Then it makes the board agree.
void locate_fleets(Board& board, const Observation& seen, const Report& report);

/// The `misses` at which there is no more point in looking at a fleet's cell.
double misses_to_give_up(const Board& board, const Memory::Track& track);

/// No selected fleet is on the board, or it was not found where it should be.
bool fleet_is_lost(const Board& board);

/// Keeps track of the cells that have been searched for a lost fleet.
void note_search(Board& board, const Observation& seen);

}  // namespace mapsight::board
