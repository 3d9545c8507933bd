#pragma once

#include "observation.hpp"

namespace mapsight::board {

/// Where the fleets were before a view was merged.
struct Fleets {
  std::vector<CellIndex> all;
  std::optional<CellIndex> selected;
  std::vector<CellIndex> witnessed;  ///< those of `all` that were seen, not inferred
};

Fleets fleets_of(const Board& board);

/// What a view says of the fleets' moves.
struct FleetNews {
  bool moved = false;   ///< a fleet stands where there was none
  bool stayed = false;  ///< the selected fleet stands where it did
};

FleetNews fleet_news(const Board& board, const Observation& seen, const Fleets& before);

/// After a view's cells are merged, corrects the fleets that it does not show: one that has turned up elsewhere is no
/// longer where it was. There is one selected fleet, one submarine, and at most `most` surface fleets.
/// A fleet does not vanish: one that the view misses, and that has not turned up elsewhere, stays as inferred.
void settle_fleets(Board& board, const Observation& seen, const Fleets& before, int most);

/// No selected fleet is on the board, or it was not found where it should be.
bool fleet_is_lost(const Board& board);

/// Keeps track of the cells that have been searched for a lost fleet.
void note_search(Board& board, const Observation& seen);

}  // namespace mapsight::board
