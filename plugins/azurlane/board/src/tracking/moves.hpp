#pragma once

#include <span>

#include "tracking/track.hpp"

/// The fleets' moves on a board: made by the rules, and undone when a view shows that they were not.
namespace mapsight::board {

/// Takes the fleets off the cells, which then show what is under them, and lists as many as the options say.
/// All of tracking works on a board in this form.
void lift_fleets(Board& board, const TrackOptions& options);
/// Puts them back.
void lower_fleets(Board& board);

/// Sends the selected fleet to each cell in turn. Until a view confirms them, the moves can be undone.
void make_reported_moves(Board& board, std::span<const CellIndex> moved);

/// A fleet is found on another cell, or for the first time. `fighting`: the hostile there is not yet beaten.
void make_unreported_move(Board& board, std::size_t fleet, CellIndex to, bool fighting);

/// Puts a fleet back on an earlier step of its way, and restores what it took after that.
/// If the caller reported the move, the board says that it was ignored.
void undo_moves(Board& board, std::size_t fleet, std::size_t step);

/// Changes the board so that it explains a refused move: at once if a siren may be the cause, and else when the same
/// move is refused twice, which a lost click seldom explains.
void learn_from_refusal(Board& board);

}  // namespace mapsight::board
