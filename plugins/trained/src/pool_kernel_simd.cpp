#include <algorithm>
#include <numbers>

#include "pool_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pool_kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::trained::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A lane for each measure.
using Measures = hn::CappedTag<float, std::tuple_size_v<PoolSums>>;

/// Of the pixel at each place in a pool's width, the share that goes to the next pool.
constexpr std::array<float, pool_size> next_shares{0.125F, 0.375F, 0.625F, 0.875F};

struct PixelRow {
  std::array<float, most_side> across;  // the gradient
  std::array<float, most_side> down;
  std::array<float, most_side> blue;
  std::array<float, most_side> red;
  const float* luma;
};

/// The measures of one pixel, from `first` on. Its gradient is split between the axis and the diagonal on either side
/// of it, which needs no arctangent and no branch: each direction takes the lesser of two mixes of x and y, if over 0.
HWY_INLINE hn::Vec<Measures> measures_of(const PixelRow& row, int x, std::size_t first) {
  constexpr float root = std::numbers::sqrt2_v<float>;
  static constexpr std::array<PoolSums, 9> factors{{
      {1, -1, 1, 1, 1, -1, 1, -1},           // one mix: of x,
      {1, 1, 1, -1},                         // and of y
      {1, -1, -1, -1},                       // the other: of x,
      {-1, -1, 1, -1, 1, 1, -1, -1},         // and of y
      {1, 1, 1, 1, root, root, root, root},  // of the lesser
      {0, 0, 0, 0, 0, 0, 0, 0, 1, -1, -1},   // of luma
      {0, 0, 0, 0, 0, 0, 0, 0, 0, 1},        // of blue
      {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1},     // of red
      {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1},  // the weight
  }};
  const Measures tag;
  const auto one = hn::Set(tag, row.across[x]) * hn::LoadU(tag, &factors[0][first]) +
                   hn::Set(tag, row.down[x]) * hn::LoadU(tag, &factors[1][first]);
  const auto other = hn::Set(tag, row.across[x]) * hn::LoadU(tag, &factors[2][first]) +
                     hn::Set(tag, row.down[x]) * hn::LoadU(tag, &factors[3][first]);
  const auto colour = hn::Set(tag, row.luma[x]) * hn::LoadU(tag, &factors[5][first]) +
                      hn::Set(tag, row.blue[x]) * hn::LoadU(tag, &factors[6][first]) +
                      hn::Set(tag, row.red[x]) * hn::LoadU(tag, &factors[7][first]) +
                      hn::LoadU(tag, &factors[8][first]);
  return hn::Max(hn::Min(one, other), hn::Zero(tag)) * hn::LoadU(tag, &factors[4][first]) + colour;
}

/// Adds a row to the rows of pools above and below it, of which the lower takes `share`.
HWY_INLINE void pool_row(const PixelRow& row, int side, float share, PoolSums* upper, PoolSums* lower) {
  const Measures tag;
  for (std::size_t first = 0; first < measures; first += hn::Lanes(tag)) {
    auto next = hn::Zero(tag);
    for (int i = 0; i <= side / pool_size; ++i) {
      auto sum = next;
      next = hn::Zero(tag);
      HWY_UNROLL(4)
      for (int tap = 0; tap < pool_size; ++tap) {
        const int x = i * pool_size - pool_size / 2 + tap;
        if (x < 0 || x >= side) continue;
        const auto pixel = measures_of(row, x, first);
        sum += pixel * hn::Set(tag, 1 - next_shares[tap]);
        next += pixel * hn::Set(tag, next_shares[tap]);
      }
      hn::StoreU(hn::LoadU(tag, &upper[i][first]) + sum * hn::Set(tag, 1 - share), tag, &upper[i][first]);
      hn::StoreU(hn::LoadU(tag, &lower[i][first]) + sum * hn::Set(tag, share), tag, &lower[i][first]);
    }
  }
}

void pool_patch(const cv::Mat3b& patch, const float* luma, PoolGrid& pools) {
  const int side = patch.cols;
  for (int j = 0; j < side / pool_size + 2; ++j) std::fill_n(pools[j].begin(), side / pool_size + 2, PoolSums{});
  PixelRow row;
  for (int y = 0; y < side; ++y) {
    const auto luma_at = [&](int line) { return luma + std::ptrdiff_t{side} * std::clamp(line, 0, side - 1); };
    const float* here = row.luma = luma_at(y);
    const float* above = luma_at(y - 1);
    const float* below = luma_at(y + 1);
    const cv::Vec3b* bgr = patch[y];
    for (int x = 0; x < side; ++x) {
      row.across[x] = here[std::min(x + 1, side - 1)] - here[std::max(x - 1, 0)];
      row.down[x] = below[x] - above[x];
      row.blue[x] = bgr[x][0];
      row.red[x] = bgr[x][2];
    }
    const int shifted = y + pool_size / 2;
    const int j = shifted / pool_size;
    pool_row(row, side, next_shares[shifted % pool_size], pools[j].data(), pools[j + 1].data());
  }
}

}  // namespace mapsight::trained::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::trained {

HWY_EXPORT(pool_patch);

void pool_measures(const cv::Mat3b& patch, const float* luma, PoolGrid& pools) {
  HWY_DYNAMIC_DISPATCH(pool_patch)(patch, luma, pools);
}

}  // namespace mapsight::trained
#endif
