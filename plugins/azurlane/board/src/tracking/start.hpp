#pragma once

#include "tracking/moves.hpp"

/// The hypotheses from which tracking starts.
namespace mapsight::board {

/// What a cell of unknown ground may hold, before it is seen.
PerThing unknown_cell();

/// A game on a map that has been played for any number of battles. Each further one has the odds `under_way`.
Hypotheses first_hypotheses(const Setting& setting, const std::vector<Fleet>& fleets, double under_way);

/// The one story that a board tells, for a file that holds no hypotheses.
Hypotheses hypotheses_from(const Setting& setting, const Board& board);

/// Keeps the stories with this count of battles. Those with fewer catch up.
void require_battles(const Map& map, Hypotheses& all, int battles);

}  // namespace mapsight::board
