#pragma once

#include <mapsight/board/board.hpp>

/// The count of battles: each defeat is on record, so that one can be taken back and a wrong count can heal.
namespace mapsight::board {

/// Records that the hostile on a cell was beaten, and clears the cell. The caller counts the battle.
void record_defeat(Board& board, CellIndex place, bool presumed);

/// The same for one that is only seen to be gone. It counts the battle, unless the caller's own count holds it.
void presume_defeat(Board& board, CellIndex place);

/// Takes back the latest defeat on a cell, if there is one.
void retract_defeat(Board& board, CellIndex place);

/// A thing is read where one of its kind was only presumed to have been beaten or taken: so it was not.
void retract_if_still_there(Board& board, CellIndex place, Thing thing);

/// Takes the caller's word for the count, and finds the battles that make the difference where it can.
void accept_count(Board& board, int battles);

/// Corrects a count that the caller does not vouch for, by the spawn table and what is on the board.
void estimate_count(Board& board);

}  // namespace mapsight::board
