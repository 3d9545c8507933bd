#pragma once

#include "placing/observation.hpp"

/// Where the things are that should be on the map and have not been found.
namespace mapsight::board {

/// Ranks the cells that may hold what is missing, and fills in those that the counts leave little doubt of.
void infer_from_counts(Board& board, const Observation& seen);

/// Takes back what `infer_from_counts` concluded, since the next view may overturn it.
void withdraw_inferences(Board& board);

/// A warning for each of enemies and bosses where more are missing than the unread cells can account for.
std::vector<std::string> unmet_spawns(const Board& board);

}  // namespace mapsight::board
