#include "find_peaks.hpp"

#include "local_maxima.hpp"
#include "prominence.hpp"
#include "spacing.hpp"

namespace mapsight::lines {

std::vector<int> find_peaks(Signal signal, const PeakConditions& conditions) {
  std::vector<int> peaks = space_out(local_maxima(signal, conditions.height), conditions.distance);
  std::erase_if(peaks, [&](int peak) {
    const int rise = prominence(signal, peak, conditions.wlen);
    if (rise < conditions.prominence) return true;
    if (!conditions.width) return false;
    const double width = width_at_half(signal, peak, rise);
    return width < (*conditions.width)[0] || width > (*conditions.width)[1];
  });
  return peaks;
}

}  // namespace mapsight::lines
