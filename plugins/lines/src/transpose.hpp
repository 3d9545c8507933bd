#pragma once

#include <opencv2/core/mat.hpp>

namespace mapsight::lines {

/// The same as cv::transpose, which for bytes moves one at a time.
cv::Mat1b transposed(const cv::Mat1b& picture);

}  // namespace mapsight::lines
