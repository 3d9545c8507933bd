#pragma once

#include <mapsight/lines/grids.hpp>
#include <opencv2/core/mat.hpp>

namespace mapsight::fit {

/// Whether a patch of one flat colour lies against a side of a grid and on past both its corners, where the other
/// sides have a margin of another colour. A cover that starts on a line leaves no other trace.
/// The grid's homography leads to the picture's pixels.
bool abuts_patch(const cv::Mat3b& picture, const lines::Grid& grid, int axis, int end);

}  // namespace mapsight::fit
