#pragma once

#include <span>
#include <vector>

#include "lattice/options.hpp"

namespace mapsight::fit {

/// Evenly spaced teeth over a profile, at origin + n pitch.
struct Comb {
  double origin = 0;
  double pitch = 0;
  double score = 0;
};

/// What stands above the mean of its neighbourhood. Sprites raise a profile broadly, and seams narrowly.
std::vector<float> narrow_peaks(std::span<const float> profile);

/// The combs that explain a profile's peaks best, best first: at most `most`, all distinct, and none far behind.
/// Every pair of high peaks proposes the combs that pass through both. A comb scores its best unbroken run of teeth,
/// each at a penalty and in whole numbers, so that a board may fill a part of the picture, and half the true pitch
/// loses to the true one.
std::vector<Comb> best_combs(std::span<const float> peaks, Interval pitch, std::size_t most);

}  // namespace mapsight::fit
