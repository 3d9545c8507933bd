#pragma once

#include <opencv2/core/mat.hpp>

#include "level/tile_map.hpp"

/// From shapes to cells, alike under every flip and quarter turn. cv::fillPoly is not: it also fills what edges touch.
namespace mapsight::basefinder {

/// What stops a walk.
struct Barriers {
  explicit Barriers(cv::Size size) : closed(size, 0), fences(size, 0) {}

  /// The cells that are closed or have a fence.
  [[nodiscard]] cv::Mat1b touched() const { return closed | (fences != 0); }

  cv::Mat1b closed;
  cv::Mat1b fences;  ///< as a Metric has them
};

/// Closes the cells whose centres a shape covers, edges included, and puts a fence wherever its outline passes between
/// two neighbouring centres. The shape is in cells, with [0.5, 0.5] at the centre of the first.
void scan_shape(const Shape2d& shape, Barriers& barriers, Allowance& work);

/// Opens some cells, and removes the fences on their four sides.
void open_cells(Barriers& barriers, const cv::Mat1b& cells);

/// Removes the fences that have a closed cell on either side.
void drop_needless_fences(Barriers& barriers);

}  // namespace mapsight::basefinder
