#pragma once

#include "tracking/evidence.hpp"

/// Predicting a gesture: each thing that the rules and the device may have made of it.
namespace mapsight::board {

/// A hypothesis at the end of a move, before its aftermath.
struct Branch {
  Hypothesis story;
  Outcome outcome;  ///< its way is empty if nothing happened
  bool defeat = false;
  bool lost = false;  ///< the game never got the tap
};

using Branches = std::vector<Branch>;

/// What is known of a board beside the hypotheses.
struct Setting {
  const Map& map;               ///< the rules in force; under survey, those of a map of which nothing is known
  const Grid<CellState>& seen;  ///< for the codes of a plugin's own things
  bool survey = false;
};

/// A tap on a cell was lost, refused, cut short or made, and a battle there was won or lost.
/// `trust` is the probability that a move that our rules forbid was indeed not made.
void predict_tap(const Setting& setting, Hypothesis story, CellIndex goal, double trust, Branches& branches);

/// The selected fleet ends a move on the last cell of `way`, and meets each thing that may be there.
void predict_arrival(const Setting& setting, const Hypothesis& story, const std::vector<CellIndex>& way, double chance,
                     Branches& branches);

/// A tap on Switch was lost or made, or there was no other fleet.
Hypotheses predict_switch(const Hypotheses& before);

/// Drops the branches that are far less likely than the best, by the fleets alone. `evidence` may be null.
void drop_unlikely(const Map& map, Branches& branches, const Evidence* evidence);

/// Adds to each branch its aftermath. On a map where that depends on the count of moves, `miscounted` is the
/// chance that the count is one short.
Hypotheses finish(const Map& map, Branches branches, double miscounted);

/// The chances of a fleet's limit before any move, and the limit to plan by: the longest move that is likelier to be
/// allowed than not. It is 0 where that is the map's own.
LimitChances limit_prior(const Setting& setting, const Fleet& fleet);
int likely_limit(const Map& map, const Fleet& fleet, const LimitChances& chances);

}  // namespace mapsight::board
