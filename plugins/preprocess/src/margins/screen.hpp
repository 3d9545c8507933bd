#pragma once

#include <mapsight/interval.hpp>
#include <mapsight/types/lattice.hpp>
#include <opencv2/core/mat.hpp>

namespace mapsight::preprocess {

struct ScreenOptions {
  Interval aspect{1.2, 3.6};  ///< the least and greatest width of a screen, over its height
  Sides<double> painted;      ///< how far in from each side it may have been painted black, in its heights
};

/// The part of a picture that shows the game: what lies within flat margins of any colour, such as the bars that fit
/// one shape of screen into another, or a plain desktop. Margins that would leave no screen's shape are the game's own.
cv::Rect find_screen(const cv::Mat& picture, const ScreenOptions& options);

}  // namespace mapsight::preprocess
