#pragma once

#include "lattice/side_table.hpp"

namespace mapsight::fit {

/// The share of probes that see a seam on the best line through a busy picture.
inline constexpr double chance_seam = 0.25;

/// How well one family of a board's lines shows.
struct LineSupport {
  double support = 0;  ///< the share of their probes that saw a seam
  double surplus = 0;  ///< how many more did than would by chance. An empty line lowers it, whatever covers it
  int lines = 0;       ///< those with a clear surplus of their own
};

/// The part of a lattice that is board.
struct Extent {
  Sides<Border> borders;
  std::array<LineSupport, 2> seen;  ///< by Axis
};

/// The likeliest of all rectangles of tiles, each side of which may also lie out of sight. A border's confidence comes
/// from its lead over the best rectangle that puts that side elsewhere.
Extent find_extent(const SideTable& table);

}  // namespace mapsight::fit
