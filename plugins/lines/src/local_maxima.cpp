#include "local_maxima.hpp"

#include <bit>

#include "byte_vector.hpp"

namespace mapsight::lines {
namespace {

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

}  // namespace

// Nearly all tops are one to four samples long, and those are found without a branch.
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

}  // namespace mapsight::lines
