#pragma once

#include <mapsight/tiles/world.hpp>

namespace mapsight::tiles {

/// A world as a Tiled map (.tmx), with a layer for each code. The layer "Collision" has the `walls`, and the cells that
/// are unseen or have no name. Hexagons go into Tiled's staggered rows or columns.
std::string tiled_map(const World& world, std::span<const std::string> walls);

}  // namespace mapsight::tiles
