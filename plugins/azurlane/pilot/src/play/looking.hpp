#pragma once

#include <mapsight/board/sight.hpp>
#include <mapsight/pathfind/plan.hpp>
#include <mapsight/types/lattice.hpp>

#include "play/intent.hpp"
#include "play/memory.hpp"

/// When to move the camera, and where.
namespace mapsight::pilot {

/// A swipe to where the board's hypotheses disagree on something that would change the next move, if they do.
std::optional<Intent> look(const board::Board& board, const pathfind::Plan& plan, const Regions& hud);

/// The camera's way, in tiles, to a place that shows a cell, and as much else of use as it can.
cv::Point2d way_to_show(const board::Board& board, const pathfind::Plan& plan, const Regions& hud, CellIndex cell);

/// For a view that could not be placed: a gesture that brings a border or a known place into sight.
/// `attempt` counts from 1.
Intent find_bearings(const board::Board& board, const Sides<Border>& borders, const board::Gesture& last, int attempt);

}  // namespace mapsight::pilot
