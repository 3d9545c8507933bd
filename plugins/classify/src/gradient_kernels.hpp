#pragma once

#include <span>

#include "outline.hpp"
#include "sampling.hpp"

/// Measures of a picture's gradient at a few pixels. It is taken between the pixels that lie `reach` to either side,
/// and those as far above and below; `reach` is 1 or more. Every instruction set gives the same result.
namespace mapsight::classify {

inline constexpr std::size_t most_gradients = 64;

/// At how many pixels the sum of the primaries changes by `least` or more, one way or the other. There are at most
/// `most_gradients`, each given by its bytes from the first, and none is within `reach` of the picture's edge.
int count_edges(const cv::Mat3b& picture, std::span<const int> offsets, int reach, int least);

/// The sum of gradient . normal / sqrt(|gradient|^2 + noise) over those of an outline's edges that are in the picture.
float sum_cosines(const cv::Mat3b& picture, const Outline& outline, Pose pose, Channel channel, int reach, float noise);

}  // namespace mapsight::classify
