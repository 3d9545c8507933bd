#pragma once

#include <mapsight/types/regions.hpp>
#include <optional>

namespace mapsight::pilot {

struct Swipe {
  cv::Point from;
  cv::Point to;
};

/// The longest swipe in the direction of `way`, and no longer than it, whose ends are both on the screen and clear of
/// the HUD. Of those it is the nearest to the screen's middle. Empty if none of at least `shortest` pixels fits.
std::optional<Swipe> fit_swipe(cv::Point2d way, double shortest, const cv::Rect2d& screen, const Regions& hud);

}  // namespace mapsight::pilot
