#pragma once

#include <mapsight/types/regions.hpp>
#include <opencv2/core/mat.hpp>

namespace mapsight::preprocess {

/// The upright rectangles that lie over a tilted board, such as other programs' windows, apart from the `known` ones.
/// A board's own lines lean, except near the middle, so a window is told by an upright side, with level sides that
/// start at its ends or a plain fill beside it. One that is smaller than a tile is not looked for, since a sprite may
/// be such a rectangle too.
std::vector<cv::Rect> find_windows(const cv::Mat3b& picture, cv::Rect screen, const Regions& known);

}  // namespace mapsight::preprocess
