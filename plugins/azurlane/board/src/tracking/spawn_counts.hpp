#pragma once

#include <mapsight/board/board.hpp>

/// What the spawn table says of a board: how many battles it has seen, and what is missing or too much.
namespace mapsight::board {

/// How many of each thing should be on the map, less how many are known to be. Below zero, there are more than the
/// table allows. It is zero for what the table does not count. `battle` is not used.
Spawn shortfall(const Board& board);

/// The same after any number of battles, counting only what has been read twice.
Spawn settled_shortfall(const Board& board, int battles);

/// The fewest battles, from `at_least` up, that explain what is on the map or come closest to it.
int least_battles(const Board& board, int at_least = 0);

/// The board's count of battles or, if settled readings rule that out, the nearest one that they allow.
int fitting_battles(const Board& board);

/// Whether a thing of this kind that has not been found could be on a cell, were its readings wrong.
bool could_hold(const Board& board, Thing thing, CellIndex place);

}  // namespace mapsight::board
