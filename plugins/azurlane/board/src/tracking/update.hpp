#pragma once

#include "placing/observation.hpp"
#include "tracking/track.hpp"

namespace mapsight::board {

/// One turn of the tracker: predict by the report, weigh by the view, prune, and summarise on the board. `placed` is in
/// the map's cells, or is null for a view that could not be placed. If the game is not yet at rest after a pilot's
/// move, this only sets `waiting`.
void update(Board& board, const Observation* placed, const Report& report, const TrackOptions& options);

/// The cell that a caller has named. Throws Error if the board has no such cell.
CellIndex reported_cell(const std::string& name, const std::string& subject, const Board& board);

}  // namespace mapsight::board
