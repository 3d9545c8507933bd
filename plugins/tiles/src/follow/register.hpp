#pragma once

#include "follow/keyframe.hpp"

namespace mapsight::tiles {

struct Registration {
  cv::Point2d shift;  ///< of the map since the keyframe, in input pixels
  double share = 0;   ///< of the landmarks that should be in sight, that are where the shift puts them
};

/// Phase correlation proposes shifts, and the landmarks vote on them. A landmark that has not moved with the map
/// belongs to a HUD or to the hero, and is not held against a shift, unless only sprites seem to have moved. Of shifts
/// that fit equally, the one nearest to `expected` wins. Empty if none fits, as after a cut.
std::optional<Registration> register_frame(const Keyframe& keyframe, const Glimpse& glimpse, cv::Point2d expected);

}  // namespace mapsight::tiles
