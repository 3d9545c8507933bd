#pragma once

#include <mapsight/basefinder/walls.hpp>

#include "walls/evidence.hpp"
#include "walls/raster.hpp"

/// From the evidence in a map to its walls.
namespace mapsight::basefinder {

/// The layer whose grid the level is measured on: the finest that holds walls, or else the first that has one.
/// Throws Error if none has, or if its cells are far more than the tiles that exist.
const Layer& grid_for(const TileMap& map, std::span<const Selection> walls, const Location& where);

/// The strongest evidence, which decides the grid.
std::vector<Selection> likely_walls(std::span<const Evidence> evidence);

/// Joins all the evidence, but for tiles that are only the art of the rest. Empty if the map does not say.
std::vector<Selection> weigh(std::span<const Evidence> evidence, Raster& raster);

/// The evidence that would close more than what is taken does.
std::vector<PassedOver> passed_over(const TileMap& map, std::span<const Evidence> evidence,
                                    std::span<const Selection> taken, const Barriers& barriers, Raster& raster);

/// Throws Error, with a setting for each reading, if anything is undecided.
void require_decided(const TileMap& map, std::span<const Selection> undecided, std::span<const Selection> taken,
                     Raster& raster, const Location& where);

/// Throws Error, with a setting for each thing that might be the walls.
[[noreturn]] void refuse_with_candidates(const TileMap& map, std::span<const Evidence> evidence, const Location& where);

}  // namespace mapsight::basefinder
