#pragma once

#include <array>
#include <mapsight/types/lines.hpp>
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

}  // namespace mapsight::fit
