#pragma once

#include <mapsight/tiles/tilings.hpp>

#include "find/repeats.hpp"

namespace mapsight::tiles {

inline constexpr double least_square = 4.4;  ///< the side of the smallest tile that a shift map shows, in its pixels

/// How strongly a picture repeats on a lattice, in standard deviations of its shift maps.
struct Repetition {
  double mean = 0;  ///< over the lattice's short shifts
  /// The least such mean among the shifts that leave one remainder of 2 or of 3. A lattice that is too fine has
  /// none, and neither has a list, which repeats one way only.
  double weakest = 0;
};

/// Steps that a picture may have. They are upright rectangles, or diamonds, which also stand for hexagons.
struct Candidate {
  Steps steps;
  Repetition repetition;
  double finer = 0;      ///< the greatest `weakest` of a finer lattice that holds this one
  int multiples = 0;     ///< how many of the other candidates this one holds
  bool classic = false;  ///< a square of 16 pixels of enlarged pixel art, as most tiles of such games are
};

/// The lattices through the highest peaks, fitted to all their peaks by least squares. The most repeated come first.
std::vector<Candidate> find_candidates(const Repeats& repeats);

/// Whether a candidate's tiles are rectangles, and no squares. Few games have those, but text and menus do.
inline bool is_oblong(const Steps& steps) {
  return steps(0, 1) == 0 && std::abs(steps(0, 0) / steps(1, 1) - 1) > 0.015;
}

/// Whether each point of one lattice is a point of another, to within a few hundredths of a step.
bool holds_lattice(const Steps& fine, const Steps& coarse);

/// Whether two pairs of steps give one lattice.
bool same_lattice(const Steps& a, const Steps& b);

}  // namespace mapsight::tiles
