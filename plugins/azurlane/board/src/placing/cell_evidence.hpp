#pragma once

#include "placing/observation.hpp"
#include "placing/odds.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

/// How well a view's cells fit a board, for any origin: the sum over the readings of
///
///     log P(reading | the board's cell) / P(reading | a cell of which nothing is known).
///
/// What a cell should show is what its ground tends to hold, mixed with what it held when last seen.
class CellEvidence {
 public:
  /// `moved`: the selected fleet may well have sailed since the board was made.
  CellEvidence(const Board& board, const Observation& seen, const Odds& odds, bool moved);

  [[nodiscard]] double at(CellIndex origin) const;

 private:
  /// A number for each Thing.
  using PerThing = std::array<float, thing_names.size()>;

  struct Expected {
    PerThing log_ratio{};
    char enemy_size = '0';
  };

  struct Term {
    CellIndex cell;
    std::size_t thing;
    char enemy_size;
    float weight;
  };

  [[nodiscard]] bool off_map(CellIndex cell) const;

  const Board& board_;
  Grid<Expected> expected_;
  PerThing backdrop_{};  ///< for a cell beyond a border
  std::vector<Term> terms_;
};

}  // namespace mapsight::board
