#pragma once

#include <mapsight/lines/grids.hpp>
#include <opencv2/core/mat.hpp>
#include <span>

namespace mapsight::fit {

/// A grid, together with what lies across a river from it: one or two columns or rows that are not divided, as in
/// Xiangqi. The two must have one pitch, phase and width. Two whole boards may have those too, so either lines must
/// join them at both sides, or they must be equal halves, each much wider than it is deep.
lines::Grid with_other_halves(std::span<const cv::Mat3b> pyramid, lines::Grid grid);

}  // namespace mapsight::fit
