#pragma once

#include <mapsight/types/cells.hpp>
#include <opencv2/imgproc.hpp>

#include "outline.hpp"

namespace mapsight::classify {

inline const cv::Scalar scene_sea{150, 90, 50};

/// A top-down board of open sea, to draw cues on.
inline Cells open_sea(int columns, int rows, int tile = 128) {
  Cells cells{.image = {.pixels = cv::Mat3b(rows * tile, columns * tile)}, .columns = columns, .rows = rows};
  cells.image.pixels = scene_sea;
  cells.lattice.homography = cv::Matx33d(tile, 0, 0, 0, tile, 0, 0, 0, 1);
  cells.lattice.picture = cells.image.pixels.size();
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < columns; ++col) {
      cells.all.push_back({.col = col,
                           .row = row,
                           .corners = tile_corners(cells.lattice.homography, col, row),
                           .centre = {(col + 0.5) * tile, (row + 0.5) * tile},
                           .half_width = tile / 2.0});
    }
  }
  return cells;
}

/// Fills a polygon given in sprite coordinates.
inline void paint(Cells& cells, const Cell& cell, const Polygon& polygon, const cv::Scalar& bgr, cv::Point2d shift = {},
                  double scale = 1) {
  std::vector<cv::Point> pixels;
  for (const cv::Point2d point : polygon) pixels.emplace_back(cell.centre + (shift + point * scale) * cell.half_width);
  cv::fillPoly(cells.image.pixels, std::vector<std::vector<cv::Point>>{pixels}, bgr, cv::LINE_AA);
}

/// Coloured blobs about as large as a sprite's details.
inline cv::Mat3b clutter(cv::Size size, int seed) {
  cv::Mat3b coarse(size / 8);
  cv::RNG(seed).fill(coarse, cv::RNG::UNIFORM, 0, 256);
  cv::Mat3b picture;
  cv::resize(coarse, picture, size);
  return picture;
}

}  // namespace mapsight::classify
