#include "find_peaks.hpp"

#include "local_maxima.hpp"
#include "prominence.hpp"
#include "spacing.hpp"

namespace mapsight::lines {

std::vector<int> find_peaks(Signal signal, const PeakConditions& conditions) {
  if (signal.empty()) return {};
  const PaddedSignal padded(signal);
  std::vector<int> peaks = space_out(local_maxima(padded, conditions.height), conditions.distance);
  std::erase_if(peaks, [&](int peak) {
    const int rise = prominence(padded, peak, conditions.wlen);
    return rise < conditions.prominence || (conditions.width && !has_width(padded, peak, rise, *conditions.width));
  });
  return peaks;
}

}  // namespace mapsight::lines
