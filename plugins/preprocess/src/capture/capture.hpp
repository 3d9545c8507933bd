#pragma once

#include <functional>

#include "capture/divider.hpp"
#include "margins/screen.hpp"

namespace mapsight::preprocess {

struct CaptureOptions {
  HudLayout layout;
  ScreenOptions margins;
  std::optional<Orientation> orientation;  ///< found if it is not given
  std::optional<cv::Rect> area;            ///< of the screen in the input; the same
  /// Whether this part of the input is an upright screen for certain, whatever its edges suggest.
  std::function<bool(cv::Rect)> is_upright = [](cv::Rect) { return false; };
};

/// Puts a picture upright and finds the game's screen in it. `guess` is what lies within its flat margins. A picture
/// with no HUD is left as it came. Throws Error for an `area` that is not within the picture.
Capture locate_screen(const cv::Mat3b& input, cv::Rect guess, const CaptureOptions& options);

/// The screen of a capture, from its reduced picture if it has one, with its HUD's stretch undone.
Image screen_of(const Capture& capture);

/// The capture with its width scaled so that the tiles have the shape `aspect`, their height over their width at the
/// middle of the screen. Some maps have other tiles, so it is left as it is unless something else says that it is
/// stretched: its HUD or, with no HUD, that its screen then has the shape `usual_screen`. `lattice` is the input's.
Capture unstretch(Capture capture, const Lattice& lattice, double aspect, double usual_screen);

}  // namespace mapsight::preprocess
