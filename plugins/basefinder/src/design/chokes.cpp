#include "design/chokes.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>

namespace mapsight::basefinder {

std::vector<Choke> find_chokes(const Basins& basins, std::span<const Gate> gates, double narrowing) {
  boost::disjoint_sets_with_storage<> rooms(basins.peaks.size());
  std::vector<float> peaks = basins.peaks;  // of each room, under the basin that stands for it
  for (const Gate& gate : gates) {
    const std::size_t a = rooms.find_set(gate.basins[0]);
    const std::size_t b = rooms.find_set(gate.basins[1]);
    const float lower = std::min(peaks[a], peaks[b]);
    if (a == b || (gate.saddle <= narrowing * lower && gate.saddle <= lower - 1)) continue;
    rooms.link(a, b);
    peaks[a] = peaks[b] = std::max(peaks[a], peaks[b]);
  }

  std::vector<Choke> chokes;
  for (const Gate& gate : gates) {
    if (gate.gap && rooms.find_set(gate.basins[0]) != rooms.find_set(gate.basins[1])) chokes.push_back(*gate.gap);
  }
  std::ranges::stable_sort(chokes, {}, &Choke::width);
  return chokes;
}

}  // namespace mapsight::basefinder
