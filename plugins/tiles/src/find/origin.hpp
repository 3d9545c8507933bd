#pragma once

#include "find/twins.hpp"

namespace mapsight::tiles {

/// Places tiles of known steps and shape, and gives the probability that they are within about an eighth of a tile.
/// `twins` is of the pyramid's sheet for these steps.
Tiling find_origin(Pyramid& pyramid, const Steps& steps, TileShape shape, const Twins& twins);

/// The same for diamonds, which may be isometric tiles or hexagons. With no `shape`, the seams decide.
Tiling find_origin_and_shape(Pyramid& pyramid, const Steps& diamonds, std::optional<TileShape> shape,
                             const Twins& twins);

}  // namespace mapsight::tiles
