#pragma once

#include "tracking/evidence.hpp"
#include "tracking/moves.hpp"

namespace mapsight::board {

/// The probabilities that things have happened which nobody reported.
struct Unreported {
  double move = 0;
  double other_fleet = 0;  ///< it was selected
  double battle = 1;       ///< multiplies the chance of a move that is a battle
};

/// Adds the stories in which they have. Only those are told that the view speaks for, or cannot speak against.
/// `covered` are the cells that no view can show, since a sprite is in front of them.
void predict_unreported(const Setting& setting, Hypotheses& all, const Observation& seen, const Evidence& evidence,
                        Unreported chances, std::span<const CellIndex> covered);

}  // namespace mapsight::board
