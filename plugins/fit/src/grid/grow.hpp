#pragma once

#include <mapsight/lines/grids.hpp>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <span>

namespace mapsight::fit {

/// Grows a confirmed seed by whole columns and rows for as long as the evidence holds, and refits the homography at
/// each step. Empty if it does not hold. Homographies lead to the pixels of the pyramid's first picture.
std::optional<lines::Grid> grow_grid(std::span<const cv::Mat3b> pyramid, cv::Matx33d homography);

}  // namespace mapsight::fit
