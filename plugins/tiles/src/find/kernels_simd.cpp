#include <algorithm>

#include "find/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "find/kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// The loops are plain, and the compiler vectorises them for each target.
HWY_BEFORE_NAMESPACE();
namespace mapsight::tiles::HWY_NAMESPACE {

using Byte = std::uint8_t;

void structure_lanes(Planes row, std::ptrdiff_t stride, int count, float* __restrict difference,
                     float* __restrict product, float* __restrict sum) {
  for (int x = 0; x < count; ++x) {
    float xx = 0;
    float xy = 0;
    float yy = 0;
    for (const Byte* plane : row) {
      const auto across = static_cast<float>(plane[x + 1] - plane[x - 1]);
      const auto down = static_cast<float>(plane[x + stride] - plane[x - stride]);
      xx += across * across;
      xy += across * down;
      yy += down * down;
    }
    difference[x] = xx - yy;
    product[x] = 2 * xy;
    sum[x] = xx + yy;
  }
}

void direction_lanes(std::array<const float*, 3> row, float faint, const Byte* valid, int count, float* __restrict xx,
                     float* __restrict xy, float* __restrict yy) {
  for (int x = 0; x < count; ++x) {
    const float weight = static_cast<float>(valid[x] & 1) / (2 * (row[2][x] + faint));
    xx[x] += weight * (row[2][x] + row[0][x]);
    xy[x] += weight * row[1][x];
    yy[x] += weight * (row[2][x] - row[0][x]);
  }
}

HWY_INLINE Byte apart(Byte a, Byte b) { return static_cast<Byte>((a > b ? a : b) - (a > b ? b : a)); }
HWY_INLINE Byte halfway(Byte a, Byte b) { return static_cast<Byte>((a + b + 1) / 2); }

void difference_lanes(Planes a, Planes b, int count, Byte* __restrict difference) {
  for (int i = 0; i < count; ++i)
    difference[i] = halfway(halfway(apart(a[0][i], b[0][i]), apart(a[2][i], b[2][i])), apart(a[1][i], b[1][i]));
}

/// Adds to each of `count` values the one `gap` further on.
template <class From, class To>
void add_pairs(const From* from, int gap, int count, To* __restrict to) {
  for (int i = 0; i < count; ++i) to[i] = static_cast<To>(from[i] + from[i + gap]);
}

void twin_lanes(Planes sheet, const Byte* inside, int width, int total, int shift, Byte* bytes, std::int16_t* words,
                std::int16_t* nearest) {
  static_assert(twin_side == 8, "the sums are of 2, 4 and then 8 samples each way");
  const int count = total - shift;
  const int starts = count - (twin_side - 1) * (width + 1);
  if (shift <= 0 || starts <= 0) return;
  difference_lanes(sheet, {sheet[0] + shift, sheet[1] + shift, sheet[2] + shift}, count, bytes);
  for (int i = 0; i < count; ++i)
    bytes[i] = std::min<Byte>(bytes[i] | static_cast<Byte>(~(inside[i] & inside[i + shift])), Byte{twin_mismatch});
  add_pairs(bytes, 1, count - 1, bytes + total);
  add_pairs(bytes + total, 2, count - 3, bytes);
  add_pairs(bytes, 4, count - 7, bytes + total);
  add_pairs(bytes + total, width, count - 7 - width, words);
  add_pairs(words, 2 * width, count - 7 - 3 * width, words + total);
  add_pairs(words + total, 4 * width, starts, words);
  for (std::int16_t* least : {nearest, nearest + shift}) {
    for (int i = 0; i < starts; ++i) least[i] = std::min(least[i], words[i]);
  }
}

void mismatch_lanes(const Byte* difference, int count, float* __restrict mismatch) {
  constexpr float half_mismatch = 12;  // levels
  for (int x = 0; x < count; ++x) {
    const auto levels = static_cast<float>(difference[x]);
    mismatch[x] = levels / (levels + half_mismatch);
  }
}

void gradient_lanes(std::array<const float*, 3> rows, const Byte* valid, int count, float* __restrict xx,
                    float* __restrict xy, float* __restrict yy) {
  constexpr float faint = 0.4F * 0.4F;
  for (int x = 1; x < count - 1; ++x) {
    const float across = rows[1][x + 1] - rows[1][x - 1];
    const float down = rows[2][x] - rows[0][x];
    const float weight = static_cast<float>(valid[x] & 1) / (across * across + down * down + faint);
    xx[x] += weight * across * across;
    xy[x] += weight * across * down;
    yy[x] += weight * down * down;
  }
}

}  // namespace mapsight::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::tiles {

HWY_EXPORT(structure_lanes);
HWY_EXPORT(direction_lanes);
HWY_EXPORT(difference_lanes);
HWY_EXPORT(twin_lanes);
HWY_EXPORT(mismatch_lanes);
HWY_EXPORT(gradient_lanes);

void structure_row(const Planes& row, std::ptrdiff_t stride, int count, const std::array<float*, 3>& tensor) {
  HWY_DYNAMIC_DISPATCH(structure_lanes)(row, stride, count, tensor[0], tensor[1], tensor[2]);
}

void add_structure_row(const std::array<const float*, 3>& row, float faint, const std::uint8_t* valid, int count,
                       const std::array<float*, 3>& tensor) {
  HWY_DYNAMIC_DISPATCH(direction_lanes)(row, faint, valid, count, tensor[0], tensor[1], tensor[2]);
}

void difference_row(const Planes& first, const Planes& second, int count, std::uint8_t* difference) {
  HWY_DYNAMIC_DISPATCH(difference_lanes)(first, second, count, difference);
}

void lower_to_twins(const Planes& sheet, const std::uint8_t* inside, int width, int total, int shift,
                    std::uint8_t* bytes, std::int16_t* words, std::int16_t* nearest) {
  HWY_DYNAMIC_DISPATCH(twin_lanes)(sheet, inside, width, total, shift, bytes, words, nearest);
}

void mismatch_row(const std::uint8_t* difference, int count, float* mismatch) {
  HWY_DYNAMIC_DISPATCH(mismatch_lanes)(difference, count, mismatch);
}

void add_gradient_row(const std::array<const float*, 3>& rows, const std::uint8_t* valid, int count,
                      const std::array<float*, 3>& tensor) {
  HWY_DYNAMIC_DISPATCH(gradient_lanes)(rows, valid, count, tensor[0], tensor[1], tensor[2]);
}

}  // namespace mapsight::tiles
#endif
