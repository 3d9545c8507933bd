#pragma once

#include <array>
#include <mapsight/types/lines.hpp>
#include <mapsight/types/perspective.hpp>
#include <optional>
#include <span>

namespace mapsight::fit {

/// The point within the ranges where the vertical lines come nearest to meeting, under the log cost of their misses
/// in slope. It starts from the best crossing of two lines. `y` is negative: above the screen's middle.
/// Empty when no two lines cross in range.
std::optional<cv::Point2d> fit_vanishing_point(std::span<const Line> vertical, std::array<double, 2> x,
                                               std::array<double, 2> y);

/// The lines that point to within `tolerance` degrees of `vanishing`, each turned about its anchor to meet it.
std::vector<Line> link_to(cv::Point2d vanishing, std::span<const Line> vertical, double tolerance);

/// How far left of the vanishing point the tiles' diagonals meet, within `range`.
///
/// A diagonal is drawn from a trial point through every crossing of the lines. At the right point those of one run of
/// tiles coincide, so the cost is the log cost of the gaps between neighbouring diagonals at the screen's middle.
/// It starts from the best point that makes two lines each way a square. Empty when none is in range.
std::optional<double> fit_distant_point(const Convergence& convergence, std::array<double, 2> range);

}  // namespace mapsight::fit
