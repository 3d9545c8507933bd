#pragma once

#include <array>
#include <mapsight/types/perspective.hpp>
#include <optional>

namespace mapsight::fit {

/// How far left of the vanishing point the tiles' diagonals meet, within `range`.
///
/// A diagonal is drawn from a trial point through every crossing of the lines. At the right point those of one run of
/// tiles coincide, so the cost is the log cost of the gaps between neighbouring diagonals at the screen's middle.
/// It starts from the best point that makes two lines each way a square. Empty when none is in range.
std::optional<double> fit_distant_point(const Convergence& convergence, std::array<double, 2> range);

}  // namespace mapsight::fit
