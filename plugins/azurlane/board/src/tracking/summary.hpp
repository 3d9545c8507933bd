#pragma once

#include "tracking/moves.hpp"

namespace mapsight::board {

/// Writes the hypotheses' weighted summary on a board: the counts and fleets of the likeliest, and what all of them
/// say of each cell. They must be pruned.
void summarise(const Setting& setting, const Hypotheses& all, Board& board);

/// Pairs the hostiles that have left a cell with those that have come to another, as many as can be.
std::vector<Link> hostiles_followed(const Map& map, const Grid<CellState>& before, const Grid<CellState>& now);

}  // namespace mapsight::board
