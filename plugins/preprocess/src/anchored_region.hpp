#pragma once

#include <mapsight/record.hpp>
#include <mapsight/types/regions.hpp>

namespace mapsight::preprocess {

/// Which part of the screen a region keeps to when the screen's shape changes.
enum class Anchor { start, middle, end, both };

/// A rectangle as it lies on a screen of a reference size.
struct AnchoredRegion {
  std::array<double, 2> x{};
  std::array<double, 2> y{};
  Anchor across = Anchor::start;
  Anchor down = Anchor::start;
  bool outside = false;
};

void describe(Record<AnchoredRegion>& region);

/// Lays regions out as a game lays out its HUD: scaled so that the reference screen just fits the picture, and each
/// moved to the side that it keeps to.
Regions lay_out(const Named<AnchoredRegion>& regions, cv::Size2d reference, cv::Size picture);

}  // namespace mapsight::preprocess
