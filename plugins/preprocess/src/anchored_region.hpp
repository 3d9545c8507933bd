#pragma once

#include <mapsight/record.hpp>
#include <mapsight/types/image.hpp>
#include <mapsight/types/regions.hpp>
#include <opencv2/core/mat.hpp>

namespace mapsight::preprocess {

/// Which part of the screen a rectangle keeps to when the screen's shape changes.
enum class Anchor { start, middle, end, both };

/// A rectangle as it lies on a screen of a reference size.
struct AnchoredBox {
  std::array<double, 2> x{};
  std::array<double, 2> y{};
  Anchor across = Anchor::start;
  Anchor down = Anchor::start;
};

struct ColourPatch : AnchoredBox {
  std::array<double, 3> colour{};  ///< red, green, blue
};

/// Tells one of a game's HUDs from another by the mean colour of a rectangle.
struct ColourTest : ColourPatch {
  double tolerance = 50;  ///< in each channel
};

struct AnchoredRegion : AnchoredBox {
  bool outside = false;
  std::optional<ColourTest> when;
};

void describe(Record<ColourPatch>& patch);
void describe(Record<ColourTest>& test);
void describe(Record<AnchoredRegion>& region);

/// Where a box lies on `screen`, whose width is `stretch` times what it should be. The first pixel spans 0 to 1.
cv::Rect2d place_box(const AnchoredBox& box, cv::Size2d reference, cv::Rect screen, double stretch = 1);

/// The pixels of `whole` that `part` was made from. Throws Error if there are none.
cv::Rect area_in(const Image& whole, const Image& part);

/// Lays regions out as a game lays out its HUD: scaled so that the reference screen just fits inside `screen`, a
/// part of the picture, and each moved to the side that it keeps to. The margins round it are regions too, and
/// `outside`.
Regions lay_out(const Named<AnchoredRegion>& regions, cv::Size2d reference, const cv::Mat& picture, cv::Rect screen,
                double stretch = 1);

}  // namespace mapsight::preprocess
