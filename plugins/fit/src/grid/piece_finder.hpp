#pragma once

#include "grid/rectified.hpp"

namespace mapsight::fit {

/// A piece that may stand on a crossing.
struct PieceReading {
  float roundness = 0;  ///< up to 1: how surely an outline runs round it
  cv::Point2f offset;   ///< of its centre, in cells
};

/// Looks for pieces about a cell wide on a lattice's crossings. The outline of such a piece cuts the four diagonals
/// squarely, which no line of the lattice does.
class PieceFinder {
 public:
  explicit PieceFinder(const Rectified& rectified);

  [[nodiscard]] PieceReading read(cv::Point crossing) const;

 private:
  [[nodiscard]] float squareness(cv::Point centre) const;

  const Rectified& rectified_;
  /// At the top left corner of each pixel, over the 3x3 corners round it: 1 where the colour changes along the falling
  /// diagonal alone, and -1 along the rising one.
  cv::Mat1f diagonality_;
};

}  // namespace mapsight::fit
