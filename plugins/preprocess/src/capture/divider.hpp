#pragma once

#include <mapsight/types/capture.hpp>
#include <optional>

#include "capture/orientation.hpp"

/// A HUD's divider is the straight edge of its side bar, which runs from the title bar's lower edge to the bottom of
/// the screen. The two edges meet near one corner, so they tell all eight orientations apart, and their distances from
/// that corner give the HUD's scale each way.
namespace mapsight::preprocess {

/// Where the divider lies on a screen of a reference size, in px from its top left corner.
struct HudLayout {
  cv::Size2d reference{1280, 720};
  cv::Point2d divider;  ///< where it meets the title bar

  /// Nothing is looked for unless the title bar leaves most of the screen to the game.
  [[nodiscard]] bool is_plausible() const { return divider.y > 0 && divider.y < reference.height / 4; }
};

struct Divider {
  int x = 0;
  std::optional<double> scale;  ///< the HUD's height over the reference's, if the title bar's edge shows
  double support = 0;           ///< the share of its length that shows
  double openness = 0;  ///< the share that shows at the bottom, less that in the title bar: near 1 the right way up
};

/// The least change, in the sum of the primaries, that counts as an edge.
inline constexpr int faint_edge = 15;

/// The share of the title bar's edge that shows on row `y`, right of a divider that is at `x` and `inset` px from the
/// screen's side. It is 0 unless nearly all does.
double title_support(const UprightPixels& picture, int x, int y, double inset, int reach);

/// The most complete upright edge that could be the divider, on a screen that may be stretched.
std::optional<Divider> find_divider(const UprightPixels& screen, const HudLayout& layout);

/// The orientation in which a screen shows its divider the right way up, if there is one.
std::optional<Orientation> find_orientation(const cv::Mat3b& screen, const HudLayout& layout);

struct HudShape {
  Capture::Hud hud = Capture::Hud::absent;
  double stretch = 1;     ///< 1 too where the divider is out of place for some other reason, such as a phone's notch
  bool in_place = false;  ///< the title bar's edge shows too, where this screen should have it
};

/// What the divider of an upright screen says of its stretch.
HudShape measure_hud(const cv::Mat3b& screen, const HudLayout& layout);

}  // namespace mapsight::preprocess
