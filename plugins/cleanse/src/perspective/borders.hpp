#pragma once

#include <mapsight/types/lattice.hpp>
#include <mapsight/types/lines.hpp>

namespace mapsight::cleanse {

/// Where the board ends, given the lattice's `lines` in sight, in order, and the `peaks` that they were found from.
///
/// A border is the outermost line seen on its side, if that looks like a rim. On a dark sea every line does, so it is
/// no border when the seams that cross it run on beyond it.
Sides<Border> find_borders(const Lattice& lattice, const Lines& lines, const Peaks& peaks);

}  // namespace mapsight::cleanse
