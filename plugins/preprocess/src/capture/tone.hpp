#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <span>

namespace mapsight::preprocess {

/// What a display or a capture tool has done to a game's colours. With primaries from 0 to 1, a colour c is seen as
///
///     black + (white - black) min(1, gain (grey + saturation (c - grey))^gamma),  where grey is c's luma,
///
/// and then has its red and blue swapped, or not.
struct Tone {
  cv::Vec3d black{0, 0, 0};  ///< BGR, in levels
  cv::Vec3d white{255, 255, 255};
  double gain = 1;
  double gamma = 1;
  double saturation = 1;
  bool swapped = false;

  bool operator==(const Tone&) const = default;
};

/// The black and the white of a screen, which has both in its lettering. What is nearly right is left as it is.
Tone measure_levels(const cv::Mat3b& screen);

/// A colourful icon of the HUD.
struct Icon {
  cv::Rect2d area;  ///< px
  cv::Vec3d bgr;    ///< the median of each primary there, as the game draws it
};

/// Adds to `levels` the rest of the tone that best explains how the icons look. They may lie up to `slack` px to either
/// side, together. Where nothing explains it, they are not there, and the result is empty.
std::optional<Tone> fit_icons(const cv::Mat3b& picture, std::span<const Icon> icons, double slack, const Tone& levels);

/// The picture in the game's own colours. It shares the pixels of one that has them.
cv::Mat3b undo_tone(const cv::Mat3b& picture, const Tone& tone);

}  // namespace mapsight::preprocess
