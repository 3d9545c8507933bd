#pragma once

#include <mapsight/lines/grids.hpp>
#include <opencv2/core/mat.hpp>
#include <span>

namespace mapsight::fit {

/// Follows the lines that meet one side of a grid's extent: the first (`end` 0) or last (1) line of `axis`. Each is
/// compared with how it looks farther in, so a stub of a sixth of a cell is told from a frame or a label.
/// The grid's homography leads to the pixels of the pyramid's first picture.
lines::LineEnds read_line_ends(std::span<const cv::Mat3b> pyramid, const lines::Grid& grid, int axis, int end);

}  // namespace mapsight::fit
