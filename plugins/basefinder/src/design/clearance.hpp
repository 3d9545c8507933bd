#pragma once

#include <opencv2/core/mat.hpp>

namespace mapsight::basefinder {

/// How far each open pixel is from the nearest wall as the crow flies: 1 beside one. The picture's edge is a wall.
///
/// This is the exact transform of Meijster, Roerdink and Hesselink (2000), in integers. cv::distanceTransform squares
/// columns in single precision in OpenCV 4.6, and past column 4096 even gives walls a clearance.
cv::Mat1f clearance_of(const cv::Mat1b& open);

}  // namespace mapsight::basefinder
