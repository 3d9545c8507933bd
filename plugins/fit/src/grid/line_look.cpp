#include "grid/line_look.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mapsight::fit {
namespace {

/// How one profile resembles another.
struct Resemblance {
  float correlation = 0;
  float gain = 0;  ///< 1 for the same contrast
};

/// With `centred`, each is taken less its mean.
template <std::size_t size>
Resemblance resemblance(const float* seen, const float* usual, float noise, bool centred) {
  const auto sum = [&](const float* values) { return centred ? std::accumulate(values, values + size, 0.0F) : 0; };
  const auto product = [&](const float* a, const float* b) {
    return std::inner_product(a, a + size, b, 0.0F) - sum(a) * sum(b) / size;
  };
  const float shared = product(seen, usual);
  const float energy = std::max(product(usual, usual), 1e-3F);
  return {shared / std::sqrt(energy * (product(seen, seen) + noise)), shared / energy};
}

}  // namespace

LineLook look_at_line(const Rectified& rectified, cv::Point place) {
  // The differences of two binomial blurs, and their sums over three rows.
  constexpr std::array<float, 8> broad_slope{-1, -5, -9, -5, 5, 9, 5, 1};
  constexpr float broad_gain = 3 * 64;
  constexpr float narrow_gain = 3 * 4;
  constexpr int reach = 12;
  LineLook look;
  for (int c = 0; c < 3; ++c) {
    std::array<float, 2 * reach> sums{};
    for (int y = -1; y <= 1; ++y) {
      const std::int32_t* pixels = &rectified.pixels(place.y + y, place.x - reach);
      for (std::size_t x = 0; x < sums.size(); ++x) sums[x] += static_cast<float>(channel_of(pixels[x], c));
    }
    for (std::size_t x = 0; x < look.broad.size(); ++x) {
      const float change = std::inner_product(broad_slope.begin(), broad_slope.end(), &sums[x], 0.0F) / broad_gain;
      look.broad[x] += change * change / 3;
    }
    for (int x = 0; x < 7; ++x) {
      const float* right = &sums[reach - 3 + x];
      look.narrow[3 * x + c] = (right[1] + right[0] - right[-1] - right[-2]) / narrow_gain;
    }
  }
  for (float& square : look.broad) square = std::sqrt(square);
  return look;
}

LineLook median_look(std::span<const LineLook, 3> looks) {
  LineLook median;
  const auto fill = [&](auto profile) {
    for (std::size_t x = 0; x < (median.*profile).size(); ++x) {
      const auto [low, high] = std::minmax((looks[0].*profile)[x], (looks[1].*profile)[x]);
      (median.*profile)[x] = std::clamp((looks[2].*profile)[x], low, high);
    }
  };
  fill(&LineLook::broad);
  fill(&LineLook::narrow);
  return median;
}

float likeness(const LineLook& seen, const LineLook& usual) {
  constexpr float noise = 0.3F;  // squared grey levels, in each channel
  float best = 0;
  for (std::size_t shift = 0; shift < 3; ++shift) {
    const Resemblance broad = resemblance<15>(&seen.broad[shift], &usual.broad[1], noise, true);
    const Resemblance narrow = resemblance<3 * 5>(&seen.narrow[3 * shift], &usual.narrow[3], 3 * noise, false);
    // So few pixels match by chance more often, so what is much bolder than the line is not taken for it.
    best = std::max(
        {best, ramp(broad.correlation, 0.45F, 0.7F) * ramp(broad.gain, 0.2F, 0.45F),
         ramp(narrow.correlation, 0.65F, 0.85F) * ramp(narrow.gain, 0.25F, 0.5F) * ramp(narrow.gain, 4, 2.5F)});
  }
  return best;
}

}  // namespace mapsight::fit
