#pragma once

#include <mapsight/lines/grid_seeds.hpp>
#include <mapsight/lines/grids.hpp>

namespace mapsight::fit {

/// Grows the strongest seeds into lattices, and passes over those that a lattice already explains. At most `tries`
/// seeds are checked against the picture, and as many again for each finer search. Those are made only until a large
/// board is found.
lines::Grids find_grids(const lines::GridSeeds& seeds, int tries);

}  // namespace mapsight::fit
