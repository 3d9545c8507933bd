#pragma once

#include <mapsight/lines/seams.hpp>
#include <mapsight/types/regions.hpp>

namespace mapsight::lines {

struct SeamOptions {
  double convergence = 0;  ///< the expected one, as in Seams
  bool light = false;      ///< seams are lighter than the tiles
};

/// Averages a grey picture along the seams' expected directions, and then looks for thin lines across them.
/// Averaging first lifts a seam of a few grey levels clear of noise, dithering and JPEG blocks, and leaves a tenth of
/// the pixels for every later step. Seams should be 1 to 5 px wide.
/// Throws NoResult for a picture too small to hold a grid, and Error for one in colour or too large.
Seams find_seams(const Image& grey, const Regions& ignore, const SeamOptions& options);

}  // namespace mapsight::lines
