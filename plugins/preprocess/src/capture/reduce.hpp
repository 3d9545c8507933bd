#pragma once

#include <cstdint>
#include <mapsight/types/capture.hpp>

namespace mapsight::preprocess {

/// Gives each of `count` BGR pixels the mean of two neighbours on a row and on the next, taken every `factor` pixels.
/// It is two rounded averages: down, and then across. `factor` is 2 or more.
void average_squares(const std::uint8_t* upper, std::size_t row_bytes, int factor, int count, std::uint8_t* bgr);

/// Sets a capture's `reduced` picture: the smallest, by a whole factor, whose screen is still `height` high. Each of
/// its pixels is the mean of four, so that a great factor reads few rows.
void reduce(Capture& capture, int height);

/// The pixels of a reduced picture that show `area` of the whole one.
cv::Rect reduced_area(const Image& reduced, cv::Rect area);

}  // namespace mapsight::preprocess
