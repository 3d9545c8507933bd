#pragma once

#include <mapsight/types/lattice.hpp>
#include <mapsight/types/perspective.hpp>

namespace mapsight::cleanse {

struct EvenLinesOptions {
  std::array<double, 2> column_pitch{126, 132};  ///< at the screen's middle
  std::array<double, 2> row_pitch{126, 132};     ///< unfolded, so about the same as the columns'
  double tolerance = 3;                          ///< a line farther than this from its place is wrong
  int least_lines = 7;                           ///< right lines, both ways together, that make a grid
  double least_share = 0.55;                     ///< of the vertical lines' votes, on right lines
};

/// A lattice that has no borders yet, and its lines.
struct EvenLines {
  Lattice lattice;
  Lines lines;  ///< every lattice line in sight, with the votes of those that were seen
};

/// Spaces the lines evenly, dropping the wrong ones and filling in the missing. Rows are spaced evenly once unfolded
/// through the distant point. Throws NoResult when too few lines are evenly spaced.
EvenLines space_evenly(const Perspective& perspective, const EvenLinesOptions& options);

}  // namespace mapsight::cleanse
