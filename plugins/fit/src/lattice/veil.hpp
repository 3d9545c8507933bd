#pragma once

#include <opencv2/core/mat.hpp>

namespace mapsight::fit {

/// The contrast round the edge of a picture over that of its boldest part. A HUD is as bold as anything in a game, so
/// this is near 1 unless a veil lies over all but the middle.
double surround_contrast(const cv::Mat& grey);

}  // namespace mapsight::fit
