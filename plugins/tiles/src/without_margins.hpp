#pragma once

#include <opencv2/core/mat.hpp>

namespace mapsight::tiles {

/// An area of an 8-bit picture, less the rows and columns of one colour at its sides, such as a frame or the bars of a
/// letterbox. It is the whole area if next to nothing would be left.
cv::Rect without_margins(const cv::Mat& picture, const cv::Rect& area);

}  // namespace mapsight::tiles
