#pragma once

#include "art.hpp"
#include "scene.hpp"
#include "stamp.hpp"

namespace mapsight::render {

/// Part of a board seen from straight above, with a whole number of pixels to a tile.
struct Ground {
  cv::Rect tiles;
  cv::Size tile;   ///< px
  cv::Mat pixels;  ///< BGR

  [[nodiscard]] cv::Rect area_of(int col, int row) const {
    return {{(col - tiles.x) * tile.width, (row - tiles.y) * tile.height}, tile};
  }
};

/// Open sea over some tiles of a scene, about as fine as its picture.
Ground paint_sea(const Scene& scene, const Theme& theme, cv::Rect tiles);

/// A ground sprite at the size of one tile, ready to blend.
cv::Mat decal(const Ground& ground, const Stamp& stamp);

/// Raises islands where `land`, which has one byte for each cell of the board, is not 0.
void paint_islands(Ground& ground, const cv::Mat1b& land, const Theme& theme, int seed);

/// The blur that lies beyond a board's borders.
cv::Mat paint_backdrop(const Scene& scene, const Theme& theme);

/// Lays the ground into a picture, with a rim round it and a slab under it.
void lay_ground(cv::Mat& picture, const Ground& ground, const cv::Matx33d& homography, const Theme& theme);

}  // namespace mapsight::render
