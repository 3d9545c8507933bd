#pragma once

#include "lattice/side_table.hpp"

namespace mapsight::fit {

/// The part of a lattice that is board.
struct Extent {
  Sides<Border> borders;
  double score = 0;                 ///< as in Cues
  std::array<double, 2> support{};  ///< by Axis: the share of the board's probes that saw a seam
  std::array<int, 2> sides_seen{};  ///< by Axis: the tile sides that are seam for over half their length
};

/// The likeliest of all rectangles of tiles, each side of which may also lie out of sight. A border's confidence comes
/// from its lead over the best rectangle that puts that side elsewhere.
Extent find_extent(const SideTable& table);

}  // namespace mapsight::fit
