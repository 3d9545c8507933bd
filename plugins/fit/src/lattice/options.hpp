#pragma once

#include <array>
#include <mapsight/types/lattice.hpp>

namespace mapsight::fit {

using Interval = std::array<double, 2>;  ///< least and greatest

/// What is known of a game's camera and board before any picture is seen.
struct LatticeOptions {
  Interval convergence{0, 0};  ///< as in Seams
  double lean = 0;             ///< the greatest, either way; as in TiltedCamera
  Interval pitch{0.05, 0.3};   ///< between columns at the picture's middle, in picture heights
  Interval aspect{0.5, 2};     ///< row pitch over column pitch there
  double usual_aspect = 1;     ///< wins when the seams leave it open
  Sides<double> rim;           ///< 0 to 1: how surely a border on each side shows as a dark rim
  double rim_offset = 0;       ///< how far outside its lattice line a rim's middle lies, in picture heights
  double min_support = 0.3;    ///< the least share of the board's seams that must be seen, each way
  double min_length = 0.15;    ///< the least length of seam, beyond chance, each way; in picture heights
};

}  // namespace mapsight::fit
