#include "prominence.hpp"

#include <bit>

#include "byte_vector.hpp"

namespace mapsight::lines {
namespace {

/// The lowest of up to `reach` samples in the direction `step` from `peak`, stopping before a higher one.
template <int step>
int base(const std::uint8_t* peak, int reach) {
  constexpr int lanes = cv::v_uint8x16::nlanes;
  const cv::v_uint8x16 top = cv::v_setall_u8(*peak);
  cv::v_uint8x16 lowest = top;
  for (int done = 0;; done += lanes) {
    const cv::v_uint8x16 block = cv::v_load(step > 0 ? peak + done + 1 : peak - done - lanes);
    const auto higher = static_cast<std::uint16_t>(cv::v_signmask(block > top));
    if (higher == 0 && done + lanes < reach) {
      lowest = cv::v_min(lowest, block);
      continue;
    }
    const int counted = std::min(reach - done, step > 0 ? std::countr_zero(higher) : std::countl_zero(higher));
    const cv::v_uint8x16 outwards = step > 0 ? cv::v_uint8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
                                             : cv::v_uint8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    return cv::v_reduce_min(cv::v_min(lowest, block | (outwards >= cv::v_setall_u8(counted))));
  }
}

/// The place where the signal falls to `level`, which is no lower than the base on that side.
/// Empty when that is more than `reach` away.
std::optional<double> fall_to(const PaddedSignal& signal, int peak, int step, double level, int reach) {
  const int whole_level = static_cast<int>(level);
  int i = peak;
  for (int walked = 0; signal[i] > whole_level; i += step) {
    if (walked++ > reach) return std::nullopt;
  }
  return signal[i] < level ? i - step * (level - signal[i]) / (signal[i - step] - signal[i]) : i;
}

}  // namespace

int prominence(const PaddedSignal& signal, int peak, std::optional<int> wlen) {
  const int reach = wlen ? *wlen / 2 : signal.size();
  return signal[peak] - std::max(base<-1>(&signal[peak], std::min(reach, peak)),
                                 base<1>(&signal[peak], std::min(reach, signal.size() - 1 - peak)));
}

bool has_width(const PaddedSignal& signal, int peak, int prominence, std::array<double, 2> width) {
  const double level = signal[peak] - prominence / 2.0;
  const int reach = static_cast<int>(std::min<double>(width[1], signal.size()));
  const std::optional<double> left = fall_to(signal, peak, -1, level, reach);
  const std::optional<double> right = left ? fall_to(signal, peak, 1, level, reach) : std::nullopt;
  return right && *right - *left >= width[0] && *right - *left <= width[1];
}

}  // namespace mapsight::lines
