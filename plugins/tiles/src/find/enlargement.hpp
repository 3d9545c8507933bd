#pragma once

#include <opencv2/core.hpp>
#include <optional>

namespace mapsight::tiles {

/// If a picture is pixel art that has been enlarged 2 to 12 times, the side of one of the art's pixels.
/// Nearly all of its edges then lie on a comb of that period, both ways. In a window, only those of its middle do.
/// A picture with no such comb that is as small as the screen of an old console gives 1.
std::optional<double> find_enlargement(const cv::Mat3b& picture);

}  // namespace mapsight::tiles
