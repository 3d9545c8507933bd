#include "lattice/comb.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

// The thresholds in this file were tuned on the reference screenshots and on rendered boards.
namespace mapsight::fit {
namespace {

constexpr int tooth_reach = 3;  // px; a tooth this far from a peak still gets a part of it

std::vector<float> widened(std::span<const float> peaks) {
  std::vector<float> wide(peaks.size());
  for (std::size_t i = tooth_reach; i + tooth_reach < peaks.size(); ++i) {
    const auto pair = [&](std::size_t away) { return std::max(peaks[i - away], peaks[i + away]); };
    wide[i] = std::max(std::max(peaks[i], pair(1)), std::max(0.8F * pair(2), 0.5F * pair(3)));
  }
  return wide;
}

std::vector<int> highest_summits(std::span<const float> peaks, std::span<const float> wide) {
  constexpr std::size_t most = 14;  // about as many lines as a picture shows
  std::vector<int> summits;
  for (int i = tooth_reach; i + tooth_reach < std::ssize(peaks); ++i) {
    if (peaks[i] >= wide[i] && peaks[i] > peaks[i - 1]) summits.push_back(i);
  }
  const std::size_t kept = std::min(most, summits.size());
  std::ranges::partial_sort(summits, summits.begin() + static_cast<std::ptrdiff_t>(kept), {},
                            [&](int i) { return std::pair(-peaks[i], i); });
  summits.resize(kept);
  return summits;
}

/// The best sum of `gains` over an unbroken run of teeth. In whole numbers, the loop has no branch to mispredict.
int best_run(std::span<const int> gains, double origin, double pitch) {
  constexpr double unit = 0x100000000;  // places are in 32.32 fixed point
  const auto step = static_cast<std::int64_t>(pitch * unit);
  const auto last = static_cast<std::int64_t>((std::ssize(gains) - 1) * unit);
  int run = 0;
  int best = 0;
  for (auto place = static_cast<std::int64_t>((origin - cvFloor(origin / pitch) * pitch + 0.5) * unit); place <= last;
       place += step) {
    run = std::max(0, run + gains[place >> 32]);
    best = std::max(best, run);
  }
  return best;
}

/// Whether refining would take both to the same lattice.
bool alike(const Comb& a, const Comb& b) {
  return std::abs(a.pitch / b.pitch - 1) < 0.04 && std::abs(std::remainder(a.origin - b.origin, b.pitch)) < 8;
}

}  // namespace

std::vector<float> narrow_peaks(std::span<const float> profile) {
  constexpr int reach = 20;  // px
  const int count = static_cast<int>(profile.size());
  std::vector<double> sums(count + 1);
  std::inclusive_scan(profile.begin(), profile.end(), sums.begin() + 1, std::plus(), 0.0);
  std::vector<float> peaks(count);
  for (int i = 0; i < count; ++i) {
    const int from = std::max(0, i - reach);
    const int to = std::min(count, i + reach + 1);
    peaks[i] = std::max(0.0F, profile[i] - static_cast<float>((sums[to] - sums[from]) / (to - from)));
  }
  return peaks;
}

std::vector<Comb> best_combs(std::span<const float> peaks, Interval pitch, std::size_t most) {
  const std::vector<float> wide = widened(peaks);
  const std::vector<int> summits = highest_summits(peaks, wide);
  if (summits.size() < 2) return {};
  // Measured against the third peak, as the two borders may tower over the seams.
  const float penalty = 0.25F * peaks[summits[std::min<std::size_t>(2, summits.size() - 1)]];
  std::vector<int> gains(wide.size());
  std::ranges::transform(wide, gains.begin(), [&](float peak) { return static_cast<int>(peak - penalty); });

  std::vector<Comb> combs;
  for (const int first : summits) {
    for (const int second : summits) {
      const double gap = second - first;
      for (int steps = std::max(1, cvCeil(gap / pitch[1])); steps * pitch[0] <= gap; ++steps) {
        combs.push_back({1.0 * first, gap / steps, 1.0 * best_run(gains, first, gap / steps)});
      }
    }
  }

  constexpr double rival_share = 0.6;  // of the best score
  std::vector<Comb> best;
  while (!combs.empty() && best.size() < most) {
    const Comb comb = std::ranges::max(combs, {}, &Comb::score);
    best.push_back(comb);
    std::erase_if(combs, [&](const Comb& c) { return c.score < rival_share * best[0].score || alike(c, comb); });
  }
  return best;
}

}  // namespace mapsight::fit
