#include "local_maxima.hpp"

#include <algorithm>
#include <cstring>

namespace mapsight::lines {
namespace {

/// Flat tops up to this long, which are nearly all, are found by the loop that the compiler vectorises.
constexpr int short_top = 4;

/// All ones or all zeros: `&` and `|` on these leave no branch in a loop.
std::uint8_t mask_of(bool condition) { return condition ? 0xFF : 0; }

/// Marks the short tops in `maxima`, and in `long_starts` where a rise leads to a longer level stretch.
/// `x` has `short_top` more samples beyond each end.
void mark_short_tops(const std::uint8_t* __restrict x, int size, std::uint8_t low, std::uint8_t high,
                     std::uint8_t* __restrict maxima, std::uint8_t* __restrict long_starts) {
  for (int i = 0; i < size; ++i) {
    const std::uint8_t here = x[i];
    const auto lower = [&](int by) { return mask_of(x[i + by] < here); };
    const auto level = [&](int by) { return mask_of(x[i + by] == here); };
    const std::uint8_t in_range = mask_of(here >= low) & mask_of(here <= high);
    const std::uint8_t falls_after_two = level(1) & lower(2);
    const std::uint8_t one_or_two = lower(-1) & (lower(1) | falls_after_two);
    const std::uint8_t three_or_four = lower(-2) & level(-1) & (falls_after_two | (level(1) & level(2) & lower(3)));
    maxima[i] = here & in_range & (one_or_two | three_or_four);
    long_starts[i] = in_range & lower(-1) & level(1) & level(2) & level(3) & level(short_top);
  }
}

}  // namespace

std::vector<std::uint8_t> local_maxima(Signal signal, std::array<int, 2> height) {
  const int size = static_cast<int>(signal.size());
  std::vector<std::uint8_t> maxima(size);
  if (size == 0) return maxima;

  // With its ends repeated, the signal has no maximum at an end, and no sample needs a bounds check.
  std::vector<std::uint8_t> padded(size + 2 * short_top, signal.back());
  std::ranges::copy(signal, std::fill_n(padded.begin(), short_top, signal.front()));
  std::vector<std::uint8_t> long_starts(size);
  mark_short_tops(&padded[short_top], size, height[0], height[1], maxima.data(), long_starts.data());

  for (int end = 0; const void* found = std::memchr(long_starts.data() + end, 0xFF, size - end);) {
    const int start = static_cast<int>(static_cast<const std::uint8_t*>(found) - long_starts.data());
    end = start + 1;
    while (end < size && signal[end] == signal[start]) ++end;
    if (end < size && signal[end] < signal[start]) maxima[(start + end - 1) / 2] = signal[start];
  }
  return maxima;
}

}  // namespace mapsight::lines
