#pragma once

#include <mapsight/tiles/world.hpp>

#include "follow/scroll.hpp"

namespace mapsight::tiles {

inline constexpr int most_world_side = 4096;  ///< tiles

/// The world of one view alone. Its hidden cells are unseen.
World world_of(const View& view);

/// Adds a view to the world of the last frame, or begins one. The latest reading of a cell wins, unless the cell is
/// cut off by the picture's edge or seems to be under a HUD. Throws Error past `most_world_side`.
World stitch(const World* last, const View& view, const Scroll& scroll);

}  // namespace mapsight::tiles
