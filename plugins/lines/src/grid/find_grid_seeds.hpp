#pragma once

#include <mapsight/lines/grid_seeds.hpp>

namespace mapsight::lines {

/// Looks for two crossing families of lines in overlapping windows, at every scale of a picture. A window is a few
/// cells wide, so within it any camera is nearly affine.
GridSeeds find_grid_seeds(const Image& image);

}  // namespace mapsight::lines
