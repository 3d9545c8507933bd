#pragma once

#include <mapsight/board/board.hpp>
#include <mapsight/types/regions.hpp>

namespace mapsight::board {

/// The cells that moving the camera could tell more of: those never in sight, suspects that have not been in sight
/// since their spawn, and under survey the cells just beyond each open side. A cell behind a sprite is not one.
std::vector<CellIndex> cells_in_doubt(const Board& board);

/// The cells that are wholly in sight once a cell is centred, as offsets from it.
std::vector<CellIndex> footprint(const Camera& camera, const Regions& hud);

/// The fewest cells to centre so that every cell in doubt is seen, each the nearest to the one before. With no
/// such cell and a lost fleet, those that show the water that has not been searched for it.
std::vector<Stop> plan_stops(const Board& board, const Regions& hud);

/// The stop that centres a cell. The camera must be placed.
Stop stop_at(const Camera& camera, CellIndex cell);

}  // namespace mapsight::board
