#include <cmath>

#include "grid/grid_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/grid_kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::lines::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// A plain loop, which the compiler vectorises for each target.
void tensor_lanes(std::array<const std::uint8_t*, 3> upper, std::array<const std::uint8_t*, 3> lower, int width,
                  float* HWY_RESTRICT cosine, float* HWY_RESTRICT sine) {
  constexpr float noise = 12;  // squared grey levels, over three channels
  for (int x = 0; x < width; ++x) {
    float falling = 0;
    float rising = 0;
    float product = 0;
    for (int c = 0; c < 3; ++c) {
      const auto a = static_cast<float>(lower[c][x + 1] - upper[c][x]);
      const auto b = static_cast<float>(upper[c][x + 1] - lower[c][x]);
      falling += a * a;
      rising += b * b;
      product += a * b;
    }
    const float contrast = std::sqrt(falling + rising + noise);
    const float scale = 1 / (contrast * std::sqrt(contrast));
    cosine[x] = 2 * product * scale;
    sine[x] = (falling - rising) * scale;
  }
}

void multiply_lanes(const float* left, int rows, const float* right, std::ptrdiff_t stride, float* product) {
  constexpr int n = product_side;
  const hn::CappedTag<float, n> d;
  for (int y = 0; y < rows; y += 4, left += 4 * n, product += 4 * n) {
    for (std::size_t x = 0; x < n; x += hn::Lanes(d)) {
      auto first = hn::Zero(d);
      auto second = first;
      auto third = first;
      auto fourth = first;
      for (int k = 0; k < n; ++k) {
        const auto values = hn::LoadU(d, right + k * stride + x);
        first += values * hn::Set(d, left[k]);
        second += values * hn::Set(d, left[n + k]);
        third += values * hn::Set(d, left[2 * n + k]);
        fourth += values * hn::Set(d, left[3 * n + k]);
      }
      hn::StoreU(first, d, product + x);
      hn::StoreU(second, d, product + n + x);
      hn::StoreU(third, d, product + 2 * n + x);
      hn::StoreU(fourth, d, product + 3 * n + x);
    }
  }
}

}  // namespace mapsight::lines::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::lines {

HWY_EXPORT(tensor_lanes);
HWY_EXPORT(multiply_lanes);

void tensor_row(const std::array<const std::uint8_t*, 3>& upper, const std::array<const std::uint8_t*, 3>& lower,
                int width, float* cosine, float* sine) {
  HWY_DYNAMIC_DISPATCH(tensor_lanes)(upper, lower, width, cosine, sine);
}

void multiply(const float* left, int rows, const float* right, std::ptrdiff_t stride, float* product) {
  HWY_DYNAMIC_DISPATCH(multiply_lanes)(left, rows, right, stride, product);
}

}  // namespace mapsight::lines
#endif
