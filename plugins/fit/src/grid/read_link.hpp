#pragma once

#include "grid/rectified.hpp"

namespace mapsight::fit {

/// A line that may run along a link.
struct LineReading {
  float straightness = 0;  ///< 0 to 1: the weakest stretch's contrast against the mean
  float contrast = 0;      ///< of the weakest stretch, in grey levels for each pixel
  float offset = 0;        ///< across the link, in cells
  float spread = 0;        ///< how far its flanks lie from the link, in cells
};

struct LinkReading {
  LineReading whole;
  std::array<LineReading, 2> halves;
};

/// Looks for a seam or a step in colour within a quarter of a cell of a link. A line changes the colour in the same
/// way, and at the same place, in every stretch of it. Pieces, letters and texture do not, however bold they are.
LinkReading read_link(const Rectified& rectified, int axis, int line, int cell);

/// The same without its halves.
LineReading read_whole_link(const Rectified& rectified, int axis, int line, int cell);

}  // namespace mapsight::fit
