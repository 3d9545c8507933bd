#pragma once

#include <mapsight/pathfind/plan.hpp>
#include <mapsight/types/lattice.hpp>

#include "play/intent.hpp"
#include "play/memory.hpp"

/// When to move the camera, and where.
namespace mapsight::pilot {

/// The plan is for something that is on the board, and not for a cell that may hide something.
bool has_known_target(const board::Board& board, const pathfind::Plan& plan);

/// A swipe to the board's next stop, if what that shows could change the next move.
std::optional<Intent> scan(const board::Board& board, const pathfind::Plan& plan, Memory& memory);

/// For a view that could not be placed: a gesture that brings a border or a known place into sight.
/// `attempt` counts from 1.
Intent find_bearings(const board::Board& board, const Sides<Border>& borders, const board::Gesture& last, int attempt);

/// Camera positions that together show the whole map, row by row and back and forth.
std::vector<CellIndex> sweep_stops(const board::Board& board);

}  // namespace mapsight::pilot
