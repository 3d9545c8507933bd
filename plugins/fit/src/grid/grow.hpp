#pragma once

#include <mapsight/lines/grids.hpp>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <span>

namespace mapsight::fit {

inline constexpr int survey_margin = 2;  ///< cells round its extent whose links a grown grid has

/// Grows some cells by whole columns and rows for as long as the evidence holds, and refits the homography at each
/// step. Empty if it does not hold. Homographies lead to the pixels of the pyramid's first picture.
/// It is given up as soon as it turns out to be one of the `known` grids, or has grown and has less than
/// `rival_support`.
std::optional<lines::Grid> grow_grid(std::span<const cv::Mat3b> pyramid, cv::Matx33d homography, lines::Extent extent,
                                     std::span<const lines::Grid> known = {}, double rival_support = 0);

/// With more cells on every side.
lines::Extent widened(const lines::Extent& extent, int cells);

/// The farthest that a corner of the extent moves, in cells.
double movement(const cv::Matx33d& before, const cv::Matx33d& after, const lines::Extent& extent);

/// Whether an extent is far longer than its width of a few cells.
bool is_strip(const lines::Extent& extent);

}  // namespace mapsight::fit
