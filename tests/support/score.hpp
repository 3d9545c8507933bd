#pragma once

#include <mapsight/result.hpp>
#include <ostream>

#include "support/labels.hpp"

namespace mapsight::test {

/// The figures of the reference data's own scorer, for one frame or, added up, for many.
struct Score {
  int frames = 0;
  int grid = 0;     ///< frames with every required tile within 6 px, and no cell beyond a clear border
  int borders = 0;  ///< frames with all four edges right
  int perfect = 0;  ///< frames right in grid, borders and every object
  int labelled = 0;
  int reported = 0;
  int hits = 0;
  int hulls = 0;
  int hull_hits = 0;
  int outer_tiles = 0;
  int outer_covered = 0;
  int outer_labelled = 0;
  int outer_hits = 0;
  std::vector<double> corner_errors;  ///< px on a frame scaled to 720 high
  std::vector<std::string> faults;    ///< each starts with its frame's name

  Score& operator+=(const Score& more);

  [[nodiscard]] double recall() const { return 1.0 * hits / labelled; }
  [[nodiscard]] double precision() const { return 1.0 * hits / reported; }
  [[nodiscard]] double hull() const { return 1.0 * hull_hits / hulls; }
  [[nodiscard]] double coverage() const { return 1.0 * outer_covered / outer_tiles; }
  [[nodiscard]] double outer() const { return 1.0 * outer_hits / outer_labelled; }
  [[nodiscard]] double median_error() const;
};

/// The figures on one line, then a line for each fault.
std::ostream& operator<<(std::ostream& stream, const Score& score);

/// Scores a run's output `view`. If it has `cells` instead, only the grid and borders are scored.
Score judge(const Label& label, const Result& result);

}  // namespace mapsight::test
