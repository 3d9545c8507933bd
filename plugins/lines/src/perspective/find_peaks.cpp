#include "perspective/find_peaks.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "perspective/byte_vector.hpp"

// The vector code earns its place: with plain loops, a frame of the published method takes twice as long.
namespace mapsight::lines {
namespace {

/// A copy of a signal with each end repeated, so that whole vectors can be read round any sample. Since the ends are
/// level, neither is a maximum.
class PaddedSignal {
 public:
  static constexpr int padding = 32;  ///< samples at each end: two vectors

  /// The signal is not empty.
  explicit PaddedSignal(std::span<const std::uint8_t> signal) : samples_(signal.size() + 2 * padding, signal.back()) {
    std::ranges::copy(signal, std::fill_n(samples_.begin(), padding, signal.front()));
  }

  [[nodiscard]] int size() const { return static_cast<int>(samples_.size()) - 2 * padding; }
  [[nodiscard]] const std::uint8_t& operator[](int index) const { return samples_[index + padding]; }

 private:
  std::vector<std::uint8_t> samples_;
};

using Block = cv::v_uint8x16;

/// Marks the middle of the level stretch that begins at `start`, if the signal falls after it.
void mark_long_top(const PaddedSignal& signal, int start, std::uint8_t* maxima) {
  const Block level = cv::v_setall_u8(signal[start]);
  for (int block = start; block < signal.size(); block += Block::nlanes) {
    if (const unsigned differing = cv::v_signmask(cv::v_load(&signal[block]) != level)) {
      const int end = block + std::countr_zero(differing);
      if (signal[end] < signal[start]) maxima[(start + end - 1) / 2] = signal[start];
      return;
    }
  }
}

/// A copy of the signal that is zero but at its local maxima of a height in range. A maximum has a lower sample on
/// each side, so it is never zero itself, nor at an end. A flat one counts at its middle, rounded down.
/// Nearly all tops are one to four samples long, and those are found without a branch.
std::vector<std::uint8_t> local_maxima(const PaddedSignal& signal, std::array<int, 2> height) {
  const int size = signal.size();
  const Block least = cv::v_setall_u8(height[0]);
  const Block most = cv::v_setall_u8(height[1]);
  std::vector<std::uint8_t> maxima(size + Block::nlanes);
  std::uint8_t* const out = maxima.data();
  const std::uint8_t* const in = &signal[0];
  for (int i = 0; i < size; i += Block::nlanes) {
    const Block here = cv::v_load(in + i);
    const Block in_range = (here >= least) & (here <= most);
    if (!cv::v_check_any(in_range)) continue;

    const auto lower = [&](int by) { return cv::v_load(in + i + by) < here; };
    const auto level = [&](int by) { return cv::v_load(in + i + by) == here; };
    const Block falls_after_two = level(1) & lower(2);
    const Block level_for_three = level(1) & level(2);
    const Block one_or_two = lower(-1) & (lower(1) | falls_after_two);
    const Block three_or_four = lower(-2) & level(-1) & (falls_after_two | (level_for_three & lower(3)));
    cv::v_store(out + i, cv::v_load(out + i) | (here & in_range & (one_or_two | three_or_four)));

    const Block longer = in_range & lower(-1) & level_for_three & level(3) & level(4);
    for (unsigned starts = cv::v_signmask(longer); starts != 0; starts &= starts - 1) {
      mark_long_top(signal, i + std::countr_zero(starts), out);
    }
  }
  maxima.resize(size);
  return maxima;
}

/// The places, in order, that remain when each peak from the highest down drops those closer to it than `distance`.
/// `heights` is zero where there is no peak. Of equal peaks, the first counts as the higher.
/// A picture's row has ten peaks for each that stays, so they are not sorted. A peak with none higher in reach is sure
/// to stay: climb to one, drop those round it, and start again from the first place that is still open.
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

/// How far a peak rises above its higher base. A base is the lowest sample on one side before a higher one, the
/// signal's end, or the edge of a window of `wlen` samples centred on the peak.
int prominence(const PaddedSignal& signal, int peak, std::optional<int> wlen) {
  const int reach = wlen ? *wlen / 2 : signal.size();
  return signal[peak] - std::max(base<-1>(&signal[peak], std::min(reach, peak)),
                                 base<1>(&signal[peak], std::min(reach, signal.size() - 1 - peak)));
}

/// Whether a peak's width halfway down its prominence, interpolated between samples, is within `width`.
bool has_width(const PaddedSignal& signal, int peak, int prominence, std::array<double, 2> width) {
  const double level = signal[peak] - prominence / 2.0;
  const int reach = static_cast<int>(std::min<double>(width[1], signal.size()));
  const std::optional<double> left = fall_to(signal, peak, -1, level, reach);
  const std::optional<double> right = left ? fall_to(signal, peak, 1, level, reach) : std::nullopt;
  return right && *right - *left >= width[0] && *right - *left <= width[1];
}

}  // namespace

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
