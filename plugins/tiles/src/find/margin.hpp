#pragma once

#include <mapsight/tiles/tilings.hpp>

namespace mapsight::tiles {

/// The tiles of a board that is full of repeated things, and lies in a void or on a backdrop. Nothing less shows where
/// a map ends: plain tiles may be its floor, and a tile with no twin may be a house.
std::optional<cv::Rect> board_in_margin(const cv::Mat3b& picture, const Tiling& tiling);

}  // namespace mapsight::tiles
