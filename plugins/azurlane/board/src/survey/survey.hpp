#pragma once

#include "placing/observation.hpp"

/// Building a map's layout from its views alone.
namespace mapsight::board {

/// With no layout to check it against, a faint sighting under the HUD may be the HUD itself. Its cell becomes hidden.
void doubt_covered(Observation& seen);

/// Grows a board to hold a view that lies at `origin`, and cuts it at the borders that the views agree on.
/// A board with no cells starts from the view. Returns how far the board's cells were renumbered.
CellIndex extend_survey(Board& board, const Observation& seen, CellIndex origin);

/// Writes what has been seen into the layout and the spawn table.
void chart(Board& board);

}  // namespace mapsight::board
