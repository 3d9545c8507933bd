#pragma once

#include "sampling.hpp"

namespace mapsight::classify {

/// A coloured line painted on the ground, just inside a tile's sides.
struct GroundFrame {
  Primary primary = Primary::red;
  Primary against = Primary::green;
  int contrast = 12;    ///< how much more the primary exceeds `against` on the line than on both sides of it
  double width = 0.07;  ///< of the band inside the tile's sides in which it lies, in tiles
};

/// The share of the frame that shows along the near side and the near halves of the left and right sides. Whatever
/// stands on the tile hides the rest. The line is compared with its own surroundings, so red is found on a red sea.
double frame_share(const cv::Mat3b& picture, const cv::Matx33d& homography, const Cell& cell, const GroundFrame& frame);

}  // namespace mapsight::classify
