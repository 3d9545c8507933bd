#pragma once

#include <mapsight/interval.hpp>

#include "sampling.hpp"

namespace mapsight::classify {

/// The rows of the picture that a banner covers: a level band across the middle of the play area, whose height is
/// within `heights` of that area's. One of its two edges at least must be no line of the board.
std::optional<cv::Range> find_banner(const cv::Mat3b& picture, const Cells& cells, Interval heights);

}  // namespace mapsight::classify
