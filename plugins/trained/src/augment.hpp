#pragma once

#include "patch.hpp"

/// Varied patches from few pictures. The amounts were tuned on the boards of the reference data.
namespace mapsight::trained {

/// A cell as another picture might show it: moved, scaled, turned, blurred, striped and relit a little, and most often
/// with some edges covered by pieces of `neighbour`.
cv::Mat3b varied_patch(const Spot& spot, const Spot& neighbour, const Window& window, bool mirror, cv::RNG& random);

/// A cell in its place, as a smaller and noisier copy of its picture would show it.
cv::Mat3b coarse_patch(const Spot& spot, const Window& window, bool mirror, cv::RNG& random);

/// Draws a random shape or texture over the middle of a patch. Such patches teach a classifier to answer "none of
/// these" (outlier exposure), where it would otherwise call any strange thing an empty cell.
void add_clutter(cv::Mat3b& patch, cv::RNG& random);

}  // namespace mapsight::trained
