#pragma once

#include "placing/observation.hpp"
#include "tracking/track.hpp"

/// The steps of a frame that are the same with a layout and without, in their order.
namespace mapsight::board {

/// Brings a board from the frame before up to the moment of this one, by what the caller reports.
void catch_up(Board& board, const Report& report, const TrackOptions& options);

/// Points the board's camera at this frame's picture, with no origin yet. Returns the camera as it was.
Camera turn_camera(Board& board, const View& view, double confidence, const TrackOptions& options);

/// Merges a view that was placed at `origin`, draws the conclusions, and says where to look next.
void take_in(Board& board, const Camera& before, CellIndex origin, const Observation& view, const Regions& hud,
             const Report& report, const TrackOptions& options);

/// Instead of `take_in`, for a view that could not be placed.
void leave_out(Board& board, std::string doubt, const Report& report, const TrackOptions& options);

}  // namespace mapsight::board
