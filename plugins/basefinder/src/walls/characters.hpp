#pragma once

#include "walls/selection.hpp"

/// A map's characters and pickups stand on open ground, so they can show that something is no wall.
namespace mapsight::basefinder {

/// Where the first few dozen of them stand, in pixels.
std::vector<cv::Point2d> places_of_characters(const TileMap& map);

/// The number of the tile, among a few on a layer, that most characters stand in the midst of. It marks open ground.
std::optional<std::uint32_t> tile_stood_on(const Layer& layer, std::span<const cv::Point2d> characters);

/// The shapes among the walls that are drawn round the level: they cover the grid, or much of it and most characters.
std::set<const Piece*> enclosures_among(std::span<const Selection> walls, const Layer& grid,
                                        std::span<const cv::Point2d> characters);

}  // namespace mapsight::basefinder
