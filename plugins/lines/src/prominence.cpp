#include "prominence.hpp"

#include <algorithm>
#include <opencv2/core/hal/intrin.hpp>

namespace mapsight::lines {
namespace {

/// The lowest of up to `reach` samples in the direction `step` from `peak`, stopping before a higher one.
template <int step>
int base(const std::uint8_t* peak, int reach) {
  constexpr int lanes = cv::v_uint8x16::nlanes;
  const cv::v_uint8x16 top = cv::v_setall_u8(*peak);
  cv::v_uint8x16 lows = top;
  int done = 0;
  for (; done + lanes <= reach; done += lanes) {
    const cv::v_uint8x16 block = cv::v_load(step > 0 ? peak + done + 1 : peak - done - lanes);
    if (cv::v_check_any(block > top)) break;
    lows = cv::v_min(lows, block);
  }
  std::uint8_t lowest = cv::v_reduce_min(lows);
  for (int i = done + 1; i <= reach && peak[step * i] <= *peak; ++i) lowest = std::min(lowest, peak[step * i]);
  return lowest;
}

/// The place where the signal falls to `level`, which is no lower than the base on that side.
double fall_to(Signal signal, int peak, int step, double level) {
  int i = peak;
  while (signal[i] > level) i += step;
  return signal[i] < level ? i - step * (level - signal[i]) / (signal[i - step] - signal[i]) : i;
}

}  // namespace

int prominence(Signal signal, int peak, std::optional<int> wlen) {
  const int size = static_cast<int>(signal.size());
  const int reach = wlen ? *wlen / 2 : size;
  return signal[peak] - std::max(base<-1>(&signal[peak], std::min(reach, peak)),
                                 base<1>(&signal[peak], std::min(reach, size - 1 - peak)));
}

double width_at_half(Signal signal, int peak, int prominence) {
  const double level = signal[peak] - prominence / 2.0;
  return fall_to(signal, peak, 1, level) - fall_to(signal, peak, -1, level);
}

}  // namespace mapsight::lines
