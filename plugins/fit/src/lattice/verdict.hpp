#pragma once

#include <string>

#include "lattice/extent.hpp"

namespace mapsight::fit {

/// Ranks rival spacings of rows over the same columns. Twice the true pitch misses seams, and half of it pays for its
/// empty lines.
double row_merit(const TiltedCamera& camera, const Extent& extent, const LatticeOptions& options);

/// Whether a lattice is so well seen, and of so usual a shape, that rivals which the search ranked lower need no trial.
bool is_beyond_doubt(const TiltedCamera& camera, const Extent& extent, const LatticeOptions& options);

/// Why the best lattice of a picture is no board, in words for the user. Empty if it is one.
std::optional<std::string> why_no_board(const lines::Seams& seams, const TiltedCamera& camera, const Extent& extent,
                                        const LatticeOptions& options);

}  // namespace mapsight::fit
