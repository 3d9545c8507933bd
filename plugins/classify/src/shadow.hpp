#pragma once

#include "sampling.hpp"

namespace mapsight::classify {

/// How much a soft shadow fills the ellipse inscribed in `area`: the share of rays, from its middle over its near
/// half, along which the ground grows steadily lighter. The far half lies behind whoever casts it.
double shadow_share(const cv::Mat3b& picture, cv::Rect2d area);

}  // namespace mapsight::classify
