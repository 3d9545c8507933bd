#pragma once

#include "shape_match.hpp"

namespace mapsight::classify {

/// Where on a cell a mark is drawn, in sprite coordinates.
struct Place {
  Box origin;  ///< the range of the shape's point (0, 0)
  double scale = 1;
};

/// The best match of a shape near its place on one cell, if any has its colour.
///
/// Every position is first tried with a few pairs of pixels, one just inside the outline and one just outside, and is
/// dropped as soon as too few pairs differ. Open sea costs five pairs a position; only a survivor is matched.
std::optional<ShapeMatch> find_shape(const cv::Mat3b& picture, const Mark& mark, const Place& place, const Cell& cell);

}  // namespace mapsight::classify
