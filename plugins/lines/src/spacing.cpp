#include "spacing.hpp"

#include <algorithm>
#include <cstring>

namespace mapsight::lines {

// A picture's row has ten peaks for each that stays, so they are not sorted. A peak with none higher in reach is sure
// to stay: climb to one, drop those round it, and start again from the first place that is still open.
std::vector<int> space_out(std::vector<std::uint8_t> heights, int distance) {
  const int size = static_cast<int>(heights.size());
  heights.resize(size + distance);  // so that every window is whole
  std::uint8_t* const data = heights.data();

  std::vector<int> kept;
  kept.reserve(size / distance + 1);
  for (int open = 0; open < size;) {
    int peak = open;
    while (true) {
      std::uint8_t highest = 0;
      for (int i = 0; i < distance; ++i) highest = std::max(highest, data[peak + i]);
      if (highest == data[peak]) break;
      peak = static_cast<int>(static_cast<std::uint8_t*>(std::memchr(data + peak, highest, distance)) - data);
    }
    if (data[peak] != 0) kept.push_back(peak);
    const int reach = std::max(open, peak - distance + 1);
    std::fill(data + reach, data + peak + distance, 0);
    if (reach == open) open = peak + distance;
  }
  std::ranges::sort(kept);
  return kept;
}

}  // namespace mapsight::lines
