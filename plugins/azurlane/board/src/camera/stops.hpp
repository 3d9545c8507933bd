#pragma once

#include <mapsight/board/board.hpp>
#include <mapsight/types/regions.hpp>

namespace mapsight::board {

/// After so many views of a cell since the last move, another is not worth a swipe.
inline constexpr int most_looks = 6;

/// The cells that the camera has yet to show: those never in sight, those that a spawn or a hostile's move may have
/// changed since, and under survey the cells just beyond each open side. A cell behind a sprite is not one.
std::vector<CellIndex> cells_in_doubt(const Board& board);

/// The cells whose readings disagree with each other, with the rules or with the spawn table.
std::vector<CellIndex> cells_to_read_again(const Board& board);

/// The cells that are wholly in sight once a cell is centred, as offsets from it.
std::vector<CellIndex> footprint(const Camera& camera, const Regions& hud);

/// The fewest cells to centre so that every cell in doubt is seen, each the nearest to the one before. With no such
/// cell, those that show `unsettled` again; and then for a lost fleet, the water that has not been searched for it.
std::vector<Stop> plan_stops(const Board& board, const Regions& hud, const std::vector<CellIndex>& unsettled);

/// The stop that centres a cell. The camera must be placed.
Stop stop_at(const Camera& camera, CellIndex cell);

}  // namespace mapsight::board
