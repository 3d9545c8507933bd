#pragma once

#include "walls/evidence.hpp"
#include "walls/raster.hpp"

namespace mapsight::basefinder {

/// Beside a layer that is only called "Walls", a layer of the same kind whose name says nothing may block as well.
/// These are the ones that are neither floor nor the walls' art. They are undecided unless they are very small.
std::vector<Evidence> unexplained_layers(const TileMap& map, std::span<const Evidence> evidence,
                                         std::span<const Selection> taken, Raster& raster);

/// What could as well be wall as open, beside the walls that were taken. A map with a layer of collisions, or with
/// tiles marked as solid, has said all. One that only calls something "Walls" has not said that its trees are open.
std::vector<Selection> undecided_in(const TileMap& map, std::span<const Evidence> evidence,
                                    std::span<const Selection> taken, Raster& raster);

}  // namespace mapsight::basefinder
