#pragma once

#include <array>
#include <span>

#include "grid/rectified.hpp"

namespace mapsight::fit {

/// How a vertical line looks in one row of a rectified picture, in two ways that fail in different places.
struct LineLook {
  /// How fast the blurred colour changes across it, with no sign. This holds over hatching, and where every cell has
  /// a colour of its own.
  std::array<float, 17> broad{};
  /// The change of each channel at the line alone, pixel by pixel. This holds where pieces stand close to it.
  std::array<float, 3 * 7> narrow{};
};

/// `place` is the first pixel right of the line.
LineLook look_at_line(const Rectified& rectified, cv::Point place);

/// The median of some looks, in a few of which a piece may hide the line.
LineLook median_look(std::span<const LineLook, 3> looks);

/// 0 to 1, that `seen` shows the `usual` line within a pixel of its place: of that shape, and not much fainter.
float likeness(const LineLook& seen, const LineLook& usual);

}  // namespace mapsight::fit
