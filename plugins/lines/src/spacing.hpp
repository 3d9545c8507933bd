#pragma once

#include <cstdint>
#include <vector>

namespace mapsight::lines {

/// The places, in order, that remain when each peak from the highest down drops those closer to it than `distance`.
/// `heights` is zero where there is no peak. Of equal peaks, the first counts as the higher.
std::vector<int> space_out(std::vector<std::uint8_t> heights, int distance);

}  // namespace mapsight::lines
