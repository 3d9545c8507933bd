#pragma once

#include <string>

#include "lattice/extent.hpp"

namespace mapsight::fit {

/// Ranks rival spacings of rows over the same columns. Twice the true pitch misses seams, and half of it pays for its
/// empty lines.
double row_merit(const TiltedCamera& camera, const Extent& extent, const LatticeOptions& options);

/// Whether a lattice is so well seen, and of so usual a shape, that rivals which the search ranked lower need no trial.
bool is_beyond_doubt(const TiltedCamera& camera, const Extent& extent, const LatticeOptions& options);

/// Whether a camera's columns show so little that no rows could make a board of them. Most pictures that are no map
/// end here, before the costly half of the search.
bool has_hopeless_columns(const lines::Seams& seams, const TiltedCamera& camera, const LatticeOptions& options);

/// The reason for refusing a lattice whose lines along an axis hardly show.
std::string too_few_seams(Axis axis);

/// Why the best lattice of a picture is no board, in words for the user. Empty if it is one.
std::optional<std::string> why_no_board(const lines::Seams& seams, const TiltedCamera& camera, const Extent& extent,
                                        const LatticeOptions& options);

}  // namespace mapsight::fit
