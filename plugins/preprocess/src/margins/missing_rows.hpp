#pragma once

#include <opencv2/core/mat.hpp>

namespace mapsight::preprocess {

/// How many rows at the bottom hold what a decoder makes up for a half-written file: copies of one row where it was
/// cut short, or one block over and over where its tail is zeros. 0 for a whole picture.
int missing_rows(const cv::Mat& picture);

}  // namespace mapsight::preprocess
