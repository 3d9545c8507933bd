#pragma once

#include <mapsight/node.hpp>

namespace mapsight::board {

/// A board file of an earlier release, in today's keys. Its tracker kept one story, which the cells, the fleets and the
/// counts tell in full. The rest of its `memory` was that tracker's working notes, but for the patrols that were
/// beaten.
Node upgraded_board(Node file);

}  // namespace mapsight::board
