#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace mapsight::preprocess {

/// A column at which the light stepped one way on several rows running.
struct StepRun {
  int x = 0;
  int rows = 0;  ///< negative where the light falls
};

/// Carries each column's run on over one more BGR row, on which the sum of the primaries must step by `least` between
/// the pixels to either side. Returns the runs of `shortest` rows or more that end there, from the left.
std::vector<StepRun> lengthen_runs(const std::uint8_t* bgr, int least, int shortest, std::span<std::int16_t> runs);

}  // namespace mapsight::preprocess
