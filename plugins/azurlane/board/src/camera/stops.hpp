#pragma once

#include <mapsight/board/board.hpp>
#include <mapsight/types/regions.hpp>

namespace mapsight::board {

/// After so many views of a cell since the last move, another is not worth a swipe.
inline constexpr int most_looks = 4;

/// The fewest cells to centre so that each cell is seen which has never been in sight or may have changed since, each
/// the nearest to the one before. With no such cell, those that show the board's other doubts again; and then for a
/// selected fleet that is lost, the water that has not been searched for it.
std::vector<Stop> plan_stops(const Board& board, const Regions& hud);

/// The stop that centres a cell. The camera must be placed.
Stop stop_at(const Camera& camera, CellIndex cell);

}  // namespace mapsight::board
