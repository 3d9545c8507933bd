#pragma once

#include <span>

#include "placing/observation.hpp"
#include "placing/odds.hpp"
#include "tracking/track.hpp"

namespace mapsight::board {

/// A board that a view may belong to.
struct MapChoice {
  const Board* board;
  double prior = 1;
};

/// One place for a view.
struct Fit {
  std::size_t candidate = 0;
  CellIndex origin;
  double chance = 0;  ///< posterior probability
};

struct Placing {
  Fit best;
  Fit rival;             ///< the next best
  double elsewhere = 0;  ///< the probability that the view shows none of the boards
  double on_first = 0;   ///< and that it shows the first
};

/// Scores every origin on every board by Bayes' rule: the borders, the cells (cell_evidence.hpp) and the camera's
/// motion (swipes.hpp) together. No one of them can overrule the rest, so a false or missed border, a wrong reading or
/// an ignored swipe costs confidence, not the position. Only origins that put the view's central cell on the board are
/// tried; a board under survey has room beyond each side whose border is not yet known.
Placing place(std::span<const MapChoice> candidates, const Observation& seen, const Report& report, const Odds& odds);

/// Why the best place is not to be trusted, in words.
std::string explain_doubt(const Placing& placing, std::span<const MapChoice> candidates, const Observation& seen);

}  // namespace mapsight::board
