#pragma once

#include <opencv2/core/mat.hpp>

namespace mapsight::preprocess {

/// Each pixel's (max + min) / 2 over its three channels, rounded down. Unlike luma it favours no hue, so a dark line
/// shows as well on a blue sea as on a green one. A grey picture is its own lightness.
cv::Mat1b lightness(const cv::Mat& picture);

}  // namespace mapsight::preprocess
