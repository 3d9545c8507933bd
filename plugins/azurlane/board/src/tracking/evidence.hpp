#pragma once

#include "placing/observation.hpp"
#include "tracking/hypothesis.hpp"

namespace mapsight::board {

/// The likelihood of one placed view, under any hypothesis.
class Evidence {
 public:
  /// `board` has noted the view already, so that it knows which readings only repeat themselves.
  Evidence(const Map& map, const Board& board, const Observation& seen, double misread, double unsearched,
           bool switched);

  /// How much likelier the reading of a cell is with a fleet there than with none.
  [[nodiscard]] double fleet_ratio(CellIndex cell, bool selected) const;
  /// The same for all of a game's fleets, and which is selected. It is what update() would find, but for the cells.
  [[nodiscard]] double fleet_ratio(const State& game) const;

  /// Multiplies a hypothesis's weight by the likelihood, and updates its chances by Bayes' rule.
  void update(Hypothesis& one) const;

 private:
  /// The probability of a cell's reading, for each thing that may be there.
  struct Term {
    CellIndex cell;
    PerThing open;
    PerThing behind;                ///< a fleet that is in front
    std::array<PerThing, 2> fleet;  ///< with another fleet on the cell, and with the selected one
    bool may_be_land = false;
  };

  /// `whole` says that the cell has room overhead for a badge. A weak or repeated reading has a `power` under 1.
  static Term term_for(const Reading& reading, bool whole, double misread, float power);
  [[nodiscard]] double of_selection(const State& game) const;

  std::vector<Term> terms_;
  Grid<int> term_of_;
  std::optional<int> number_;
  double number_odds_ = 1;              ///< of a wrong one
  std::optional<CellIndex> centred_;    ///< Switch takes the camera to the fleet that it selects
  std::optional<int> selected_before_;  ///< empty if the camera has moved, so that the tap was not lost
  std::optional<int> ammo_;
  double unsearched_ = 1;
};

/// Notes a view's readings and sight on the cells. `moved` says that the fleets have moved since the view before.
/// Returns the share of the water that was yet to be searched for a fleet, and still is.
double note_view(Board& board, const Observation& seen, bool moved);

}  // namespace mapsight::board
