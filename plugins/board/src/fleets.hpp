#pragma once

#include "observation.hpp"

namespace mapsight::board {

/// Where the fleets were before a view was merged.
struct Fleets {
  std::vector<CellIndex> all;
  std::optional<CellIndex> selected;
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
void settle_fleets(Board& board, const Observation& seen, const Fleets& before, int most);

}  // namespace mapsight::board
