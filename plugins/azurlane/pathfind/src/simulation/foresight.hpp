#pragma once

#include "simulation/game.hpp"

namespace mapsight::pathfind {

/// The fewest extra fights with which a planner that knew every spawn could win: a bound on any policy.
/// It tries every order of battles, so the map must be one on which nothing moves. Empty if the game cannot be won, or
/// if there are too many orders to try.
std::optional<int> fewest_extra_fights(const Game& game);

}  // namespace mapsight::pathfind
