#pragma once

#include "colour_range.hpp"
#include "sampling.hpp"

/// What fills a box of the picture. Each measure is a share of a sparse lattice of samples, so its cost does not
/// depend on the resolution. A sample outside the picture never counts.
namespace mapsight::classify {

double colour_share(const cv::Mat3b& picture, cv::Rect2d area, const ColourRange& colour);

/// The share at which green, the bulk of brightness, changes by `contrast` or more within `reach` pixels either way.
/// Drawn sprites are full of such edges, and water has few.
double edge_share(const cv::Mat3b& picture, cv::Rect2d area, int reach, int contrast);

double outside_share(cv::Size picture, cv::Rect2d area);

}  // namespace mapsight::classify
