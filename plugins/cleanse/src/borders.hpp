#pragma once

#include <mapsight/types/lattice.hpp>
#include <mapsight/types/lines.hpp>

namespace mapsight::cleanse {

/// Where the board ends, given the lattice's own lines in order.
Sides<Border> find_borders(const Lattice& lattice, const Lines& lines);

}  // namespace mapsight::cleanse
