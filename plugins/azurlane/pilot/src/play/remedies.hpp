#pragma once

#include "play/intent.hpp"
#include "play/memory.hpp"

/// What the pilot tries when the plan leads nowhere. The board must then be wrong or incomplete, so each remedy gets
/// evidence that does not depend on it. They come in this order, again and again:
///
/// 1. Tap the fleet's own cell, in case something has caught it there.
/// 2. Look over the whole map.
/// 3. Sail to a cell that may hide something, twice. That also uncovers the cells behind the fleet.
/// 4. Switch fleets.
namespace mapsight::pilot {

/// Begins the next remedy. The camera must be placed.
Intent start_remedy(const board::Board& board, Memory& memory);

/// The next step of the remedy that is in progress; empty if none is, or it has ended.
std::optional<Intent> continue_remedy(const board::Board& board, Memory& memory);

}  // namespace mapsight::pilot
