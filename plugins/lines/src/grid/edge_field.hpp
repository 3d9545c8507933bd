#pragma once

#include <array>
#include <opencv2/core/mat.hpp>

namespace mapsight::lines {

/// A picture's edges at half its size, as vectors: the cosine and sine of twice the gradient's angle, so that dark
/// seams, light seams and steps either way all look alike. Their length grows as the root of the contrast, so that
/// faint lines count beside bold pieces. Element (x, y) lies at (2x + 0.5, 2y + 0.5) in the picture.
using EdgeField = std::array<cv::Mat1f, 2>;

/// The picture must be at least 2x2. Round each plane lie `margin` elements of zeros, which may be read.
EdgeField edge_field(const cv::Mat3b& picture, int margin);

}  // namespace mapsight::lines
