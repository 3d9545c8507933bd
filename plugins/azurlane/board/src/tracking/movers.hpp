#pragma once

#include "placing/observation.hpp"

/// Hostiles that move: sirens, and on a few maps ordinary enemies.
namespace mapsight::board {

/// With no layout, nothing says that sirens stay put, and on most maps they do not.
bool may_move(const Board& board, Thing thing);

/// Moves the board's hostiles to where a placed view shows them, so that one which has left a cell is neither taken for
/// beaten nor counted twice, and lists the moves in `followed`. They are paired with the sightings at the least total
/// cost. One that has left its cell and is not in sight becomes an absentee. `swiped`: only the camera has moved.
void follow_movers(Board& board, const Observation& seen, bool swiped);

/// The cells that an absentee can have reached and that have not been read since, with their chances.
std::vector<Suspect> hiding_places(const Board& board, const Memory::Absentee& absentee);

/// Takes the nearest siren that can have come to a cell unseen off the board, or out of the absentees. False if none
/// can.
bool take_unseen_siren(Board& board, CellIndex place);

/// Drops the absentee of a kind that was last seen nearest to a cell, if there is one.
void forget_absentee(Board& board, Thing thing, CellIndex found_on);

}  // namespace mapsight::board
