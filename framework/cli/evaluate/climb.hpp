#pragma once

#include <functional>
#include <span>
#include <vector>

namespace mapsight::cli {

using Objective = std::function<double(std::span<const double>)>;

/// Searches the unit cube for a score of 1, calling `score` at most `trials` times, and returns the best point.
///
/// Scores over thresholds are flat almost everywhere, so there is no slope to follow. A third of the trials are spread
/// over the cube as a Latin hypercube; the rest perturb the best point, in ever fewer coordinates (dynamically
/// dimensioned search). Of equal scores, the one nearest `start` wins.
std::vector<double> climb(const std::vector<double>& start, const Objective& score, int trials, unsigned seed);

}  // namespace mapsight::cli
