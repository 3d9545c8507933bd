#pragma once

#include <mapsight/board/rules/chance.hpp>

#include "routing/sea.hpp"

namespace mapsight::pathfind {

/// The spawns that may stand between a fleet and the boss.
inline constexpr std::array blocking_things{Thing::enemy, Thing::siren};

/// The battles to win before the boss appears; empty if the spawn table has no boss.
std::optional<int> battles_to_boss(const Sea& sea);

/// How many hostiles the spawn table has brought by now that are neither beaten nor on the board.
int overdue_enemies(const Sea& sea);

/// The cells that have room for a spawn of this ground: nothing has appeared on them yet, as far as is known.
std::vector<int> free_cells(const Sea& sea, Ground ground);

/// The cells on which the boss is, or else may be by now unseen, or else may yet appear.
std::vector<int> boss_cells(const Sea& sea);

}  // namespace mapsight::pathfind
