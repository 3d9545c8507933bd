#pragma once

#include <array>

#include "padded_signal.hpp"

namespace mapsight::lines {

/// A copy of the signal that is zero but at its local maxima of a height in range. A maximum has a lower sample on
/// each side, so it is never zero itself, nor at an end. A flat one counts at its middle, rounded down.
std::vector<std::uint8_t> local_maxima(const PaddedSignal& signal, std::array<int, 2> height);

}  // namespace mapsight::lines
