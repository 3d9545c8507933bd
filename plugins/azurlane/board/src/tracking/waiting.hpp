#pragma once

#include "tracking/track.hpp"

namespace mapsight::board {

/// track() or explore(), with all but these two arguments bound.
using Tracker = std::function<Board(const Board* previous, const View& view)>;

/// Merges a view only once the game has come to rest after a pilot's gesture. Until then, the board stays as it was,
/// and has `waiting` set. The pilot reports the same gesture again with each such frame.
///
/// The game is at rest when the view shows the gesture's result, or has not changed for `patience` frames. The second
/// test is needed because the marks of a busy game may lie outside the picture. Under auto-search the game never
/// rests, and every view is merged.
Board track_at_rest(const Tracker& tracker, const Board* previous, const View& view, const Report& report,
                    int patience);

}  // namespace mapsight::board
