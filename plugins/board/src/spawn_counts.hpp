#pragma once

#include "observation.hpp"

/// What the spawn table says of a board: how many battles it has seen, and what is missing or too much.
namespace mapsight::board {

/// How many of each thing should be afloat after so many battles, less how many are known to be. `battle` is not used.
/// Below zero, there are more than the table allows.
Spawn shortfall(const Board& board, int battles);

/// The fewest battles, from `at_least` up, that explain what is afloat or come closest to it.
int least_battles(const Board& board, int at_least = 0);

/// A warning for each of enemies and bosses where more are missing than the unread cells can account for.
std::vector<std::string> unmet_spawns(const Board& board);

/// Takes back what `infer_from_counts` concluded, since the next view may overturn it.
void withdraw_inferences(Board& board);

/// Ranks the cells that may hold what is missing, and settles the hidden cells that the counts leave no doubt of.
void infer_from_counts(Board& board, const Observation& seen);

/// The battles won when such a thing last spawned; CellState::never if none has.
int latest_spawn(const Board& board, Thing thing);

}  // namespace mapsight::board
