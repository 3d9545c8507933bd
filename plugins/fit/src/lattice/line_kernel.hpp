#pragma once

#include <mapsight/lines/seams.hpp>
#include <vector>

namespace mapsight::fit {

/// For each pixel across some strips, a range of them and what they show there.
struct LineCounts {
  std::vector<std::int16_t> first;  ///< strip
  std::vector<std::int16_t> last;   ///< the one after the range
  std::vector<std::int16_t> in_sight;
  std::vector<std::int16_t> lined;  ///< those with a thin line, to within a pixel

  explicit LineCounts(int length) : first(length), last(length), in_sight(length), lined(length) {}
};

/// Adds up `in_sight` and `lined`, but for the pixel at each end. A line has `least_response`, and lies `least_depth`
/// under its flanks.
void count_lines(const lines::Strips& strips, int least_response, int least_depth, LineCounts& counts);

}  // namespace mapsight::fit
