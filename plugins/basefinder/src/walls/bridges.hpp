#pragma once

#include "walls/raster.hpp"

namespace mapsight::basefinder {

/// The walls, with an opening for each higher layer of a Tiled map that carries the player over some of them: a bridge
/// that they would cut, or ground on a sea that fills the map. Nothing opens a layer that is called collisions or
/// walls.
std::vector<Selection> with_bridges(const TileMap& map, std::vector<Selection> walls, Raster& raster);

}  // namespace mapsight::basefinder
