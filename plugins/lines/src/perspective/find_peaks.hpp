#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace mapsight::lines {

using Signal = std::span<const std::uint8_t>;

/// What a peak must be like. Each has the meaning of the argument of that name in scipy.signal.find_peaks.
struct PeakConditions {
  std::array<int, 2> height{0, 255};           ///< least and most, inclusive
  int distance = 1;                            ///< of two peaks closer than this, the lower is dropped
  int prominence = 0;                          ///< least rise above the higher of the lowest points on either side
  std::optional<std::array<double, 2>> width;  ///< least and most, halfway down the prominence
  std::optional<int> wlen;                     ///< the window in which to look for those lowest points
};

/// The places of the peaks that meet the conditions, in order. They apply as in SciPy: height, then distance, then
/// prominence and width, so a peak that fails the last two still drops its neighbours. A flat top counts once, at its
/// middle rounded down. Of two equal peaks too close together SciPy may keep either; here it is the first.
std::vector<int> find_peaks(Signal signal, const PeakConditions& conditions);

}  // namespace mapsight::lines
