#pragma once

#include <opencv2/core/mat.hpp>

/// Which part of a picture shows the game.
namespace mapsight::preprocess {

/// The picture without the black bars, equal on opposite sides, that fit one shape of screen into another,
/// or the one that hides a phone's notch.
cv::Rect inside_bars(const cv::Mat& picture);

/// How many rows at the bottom are copies of one another, which is how a JPEG that was cut short decodes.
/// 0 when they are too few to mean that.
int missing_rows(const cv::Mat& picture);

}  // namespace mapsight::preprocess
