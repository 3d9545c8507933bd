#pragma once

#include "observation.hpp"

namespace mapsight::board {

/// Moves the board's sirens to where a placed view shows them, so that a siren that has left a cell is neither taken
/// for defeated nor counted twice, and lists the moves in `followed`. Sirens are paired with sightings so that as many
/// as possible are explained, and then by the least sum of squared steps over the water. `fleet_moves` have been made
/// since the last view.
void follow_sirens(Board& board, const Observation& seen, int fleet_moves);

}  // namespace mapsight::board
