#pragma once

#include "walls/raster.hpp"

namespace mapsight::basefinder {

/// Whether walls are values of an IntGrid, whose own way to say "open" is an empty cell, whatever art lies behind it.
bool has_values(std::span<const Selection> walls);

/// Whether some of the cells form a square of three by three, as a floor's do.
bool is_broad(const cv::Mat1b& cells);

/// Whether `floor` is seen from above and walked on, and is not the solid ground of a side view. `rest` is the other
/// cells that are no walls.
bool lies_underfoot(const TileMap& map, const cv::Mat1b& floor, const cv::Mat1b& rest, const cv::Mat1b& fences,
                    const Raster& raster);

/// Whether a map draws the ground that is walked on, so that a cell with no tile has none. In a side view such a cell
/// is air, and in a map that draws only walls and a few flowers it is floor. `tiled` and `bare` are the cells that are
/// no walls, with and without a tile.
bool draws_its_floor(const TileMap& map, std::span<const Selection> walls, const cv::Mat1b& tiled,
                     const cv::Mat1b& bare, const cv::Mat1b& fences, Raster& raster);

}  // namespace mapsight::basefinder
