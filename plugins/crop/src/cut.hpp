#pragma once

#include <mapsight/types/cells.hpp>

namespace mapsight::crop {

/// Every tile within the lattice's borders whose centre is in the picture and in no `outside` region, numbered from
/// the leftmost and topmost of them. There may be none.
Cells cut(const Image& image, const Lattice& lattice, const Regions& hud);

}  // namespace mapsight::crop
