#pragma once

#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {

/// A picture averaged in blocks of `factor` pixels each way. What is left over at the right and the bottom is dropped.
inline cv::Mat shrunk(const cv::Mat& picture, int factor) {
  if (factor <= 1) return picture;
  const cv::Size size(picture.cols / factor, picture.rows / factor);
  cv::Mat small;
  if (size.empty()) return small;
  const bool even = factor % 2 == 0;  // OpenCV halves far faster than it divides otherwise
  cv::resize(picture(cv::Rect({}, size * factor)), small, even ? size * (factor / 2) : size, 0, 0, cv::INTER_AREA);
  return even ? shrunk(small, factor / 2) : small;
}

}  // namespace mapsight::tiles
