#pragma once

#include <mapsight/tiles/tilings.hpp>

#include "classifier.hpp"

namespace mapsight::trained {

/// Moves each tiling to where a sample of its tiles looks most like the labelled ones, and keeps the best alone. If the
/// classifier knows none of them, they are returned as they came.
tiles::Tilings settle_tilings(const Classifier& classifier, const cv::Mat3b& picture, tiles::Tilings tilings);

}  // namespace mapsight::trained
