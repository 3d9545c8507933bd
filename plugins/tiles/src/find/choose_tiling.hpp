#pragma once

#include "hints.hpp"

namespace mapsight::tiles {

/// The lattice of the likeliest tiling, with borders if the map is a board in a margin.
/// Throws Refusal if there is none or it is in doubt, and Error if it has too many tiles.
Lattice choose_tiling(const cv::Mat3b& picture, const Tilings& tilings, const Hints& hints);

/// A warning, if the likeliest tiling is good enough to be chosen but may well be off the tiles.
std::optional<std::string> doubt_of(const Tilings& tilings);

}  // namespace mapsight::tiles
