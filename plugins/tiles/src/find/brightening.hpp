#pragma once

#include <opencv2/core.hpp>

namespace mapsight::tiles {

/// The factor, from 1 to 4, that would undo a dimming of a whole picture, as in a fade or behind a pause screen.
/// The search measures contrasts in levels, so it needs them at their usual size.
inline double brightening_of(const cv::Mat3b& picture) {
  constexpr double usual_highlight = 240;  // levels
  constexpr int stride = 8;                // rows
  double highlight = usual_highlight / 4;
  for (int y = 0; y < picture.rows && highlight < usual_highlight; y += stride)
    highlight = std::max(highlight, cv::norm(picture.row(y), cv::NORM_INF));
  return std::max(1.0, usual_highlight / highlight);
}

}  // namespace mapsight::tiles
