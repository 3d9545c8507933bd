#pragma once

#include "find/candidates.hpp"
#include "hints.hpp"

namespace mapsight::tiles {

/// The tilings that agree with the hints, each with its probability. What they lack of 1 is the chance that the picture
/// has none of them. Those that are far behind the first are left out.
Tilings fit_tilings(const cv::Mat3b& picture, const Repeats& repeats, const Hints& hints);

}  // namespace mapsight::tiles
