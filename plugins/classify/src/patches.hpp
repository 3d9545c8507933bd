#pragma once

#include "colour_range.hpp"
#include "sampling.hpp"

/// What fills a box of the picture. Each measure is a share of a sparse lattice of samples, so its cost does not
/// depend on the resolution. Outside the picture there is no colour and no edge.
namespace mapsight::classify {

double colour_share(const cv::Mat3b& picture, cv::Rect2d area, const ColourRange& colour);

/// The share at which the mean of the primaries changes by `contrast` or more within `reach` pixels either way.
/// `reach` is 1 or more. Drawn sprites are full of such edges, and water has few.
double edge_share(const cv::Mat3b& picture, cv::Rect2d area, int reach, int contrast);

/// The share that is outside the picture or in one of the regions.
double unseen_share(const cv::Mat& picture, const Regions& hud, cv::Rect2d area);

}  // namespace mapsight::classify
