#pragma once

#include <opencv2/core/mat.hpp>

namespace mapsight::preprocess {

enum class Side { left, right, top, bottom };

/// The lines of one flat colour along a side of a picture.
struct Bar {
  int width = 0;  ///< px; 0 when there are none, or nothing else
  cv::Vec3i colour;
  bool sharp = false;  ///< it ends along one straight line, as a frame does and a backdrop does not

  /// Black as a screen or a video gives it.
  [[nodiscard]] bool is_black() const;
  [[nodiscard]] bool matches(const Bar& other) const;
};

/// Measures a BGR or grey picture's bar, allowing for noise and for JPEG's ripples beside an edge.
Bar measure_bar(const cv::Mat& picture, Side side);

}  // namespace mapsight::preprocess
