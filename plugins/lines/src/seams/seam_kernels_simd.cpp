#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "seams/seam_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "seams/seam_kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::lines::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::int16_t, block_width>;
using WordBytes = hn::Rebind<std::uint8_t, Words>;

/// Sums one block of a band. `start_of(row)` is where it starts on each row, in `pixels`.
HWY_INLINE void sum_rows(const std::uint8_t* pixels, auto start_of, std::int16_t* sums) {
  const Words words;
  for (std::size_t lane = 0; lane < block_width; lane += hn::Lanes(words)) {
    auto sum = hn::Zero(words);
    HWY_UNROLL(16)
    for (int row = 0; row < band_height; ++row) {
      sum += hn::PromoteTo(words, hn::LoadU(WordBytes(), pixels + start_of(row) + lane));
    }
    hn::StoreU(sum, words, sums + lane);
  }
}

void sum_band(const cv::Mat& grey, int top, double spread, std::int16_t* sums) {
  const std::ptrdiff_t width = grey.cols;
  const std::ptrdiff_t last = width * grey.rows - block_width;
  for (std::ptrdiff_t block = 0; block < width; block += block_width) {
    const std::ptrdiff_t x = std::min(block, width - block_width);  // the last block overlaps the one before
    // In 16.16 fixed point.
    const auto half_slope = static_cast<std::ptrdiff_t>(spread * (x + (block_width - width) / 2.0) * 0x8000);
    const std::ptrdiff_t first = (top * width + x) * 0x10000 + 0x8000 - half_slope * (band_height - 1);
    const std::ptrdiff_t step = width * 0x10000 + 2 * half_slope;
    const auto start_of = [=](int row) { return (first + row * step) >> 16; };
    if (step > 0 && start_of(0) >= 0 && start_of(band_height - 1) <= last) {
      sum_rows(grey.data, start_of, sums + x);
    } else {
      sum_rows(
          grey.data, [=](int row) { return std::clamp<std::ptrdiff_t>(start_of(row), 0, last); }, sums + x);
    }
  }
}

using Bytes = hn::CappedTag<std::uint8_t, block_width>;
using Longs = hn::CappedTag<std::uint64_t, block_width / 8>;

/// Parts of the sum of a block, which add up to it.
HWY_INLINE hn::Vec<Longs> partial_sums(const std::uint8_t* block) {
  auto sums = hn::Zero(Longs());
  for (std::size_t lane = 0; lane < block_width; lane += hn::Lanes(Bytes()))
    sums += hn::SumsOf8(hn::LoadU(Bytes(), block + lane));
  return sums;
}

/// Four rows go together, with 16 bits of each lane for each, so that they share the sum across the lanes and the
/// store.
void sum_across(const cv::Mat& grey, cv::Mat_<std::int16_t>& sums) {
  static_assert(std::endian::native == std::endian::little);
  constexpr int together = 4;
  const std::size_t row_bytes = grey.step[0];
  const std::size_t strip_step = sums.step1();
  const int blocks = sums.rows;
  for (int row = 0; row < grey.rows; row += together) {
    const int y = std::min(row, grey.rows - together);  // the last four overlap those before
    const std::uint8_t* block = grey.ptr(y);
    std::int16_t* out = sums[0] + y;
    for (int i = 0; i < blocks; ++i, block += block_width, out += strip_step) {
      const auto packed = partial_sums(block) | hn::ShiftLeft<16>(partial_sums(block + row_bytes)) |
                          hn::ShiftLeft<32>(partial_sums(block + 2 * row_bytes)) |
                          hn::ShiftLeft<48>(partial_sums(block + 3 * row_bytes));
      const std::uint64_t halves = hn::GetLane(hn::SumOfLanes(Longs(), packed)) >> 1U & 0x7FFF7FFF7FFF7FFFU;
      std::memcpy(out, &halves, sizeof halves);
    }
  }
}

HWY_INLINE hn::Vec<Words> highest_flank(const std::int16_t* level, int way) {
  const Words words;
  return hn::Max(hn::LoadU(words, level + 2 * way),
                 hn::Max(hn::LoadU(words, level + 3 * way), hn::LoadU(words, level + 4 * way)));
}

HWY_INLINE hn::Vec<Words> three_steps(const std::int16_t* level, int way) {
  const Words words;
  const auto second = hn::LoadU(words, level + 8 * way);
  const auto third = hn::LoadU(words, level + 11 * way);
  return hn::Abs(hn::LoadU(words, level + 6 * way) - second) + hn::Abs(second - third) +
         hn::Abs(third - hn::LoadU(words, level + 14 * way));
}

void respond(const std::int16_t* level, int count, int softness, std::uint8_t* response, std::uint8_t* clutter) {
  const Words words;
  const hn::CappedTag<std::int32_t, block_width> ints;
  const hn::Rebind<std::int16_t, decltype(ints)> int_words;
  const hn::Rebind<std::uint8_t, decltype(ints)> int_bytes;
  const hn::Rebind<float, decltype(ints)> floats;
  const auto one_sixth = hn::Set(words, 0x10000 / 6);
  std::array<std::int16_t, block_width> excess{};
  std::array<std::int16_t, block_width> total{};
  for (int block = 0; block < count; block += block_width) {
    const int x = std::min(block, count - block_width);
    for (std::size_t lane = 0; lane < block_width; lane += hn::Lanes(words)) {
      const std::int16_t* at = level + x + lane;
      const auto depth = hn::Min(highest_flank(at, -1), highest_flank(at, 1)) - hn::LoadU(words, at);
      const auto steps = hn::MulHigh(three_steps(at, -1) + three_steps(at, 1), one_sixth);
      const auto above = hn::Max(depth - steps, hn::Zero(words));
      hn::StoreU(above, words, excess.data() + lane);
      hn::StoreU(above + steps + steps + hn::Set(words, static_cast<std::int16_t>(softness)), words,
                 total.data() + lane);
      const auto quarters = hn::Min(hn::ShiftRight<2>(steps), hn::Set(words, 254));  // 255 marks the HUD
      hn::StoreU(hn::DemoteTo(WordBytes(), quarters), WordBytes(), clutter + x + lane);
    }
    for (std::size_t lane = 0; lane < block_width; lane += hn::Lanes(ints)) {
      const auto above = hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(int_words, excess.data() + lane)));
      const auto whole = hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(int_words, total.data() + lane)));
      const auto share = hn::ConvertTo(ints, above * hn::Set(floats, 255) / whole);
      hn::StoreU(hn::DemoteTo(int_bytes, share), int_bytes, response + x + lane);
    }
  }
}

}  // namespace mapsight::lines::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::lines {

HWY_EXPORT(sum_band);
HWY_EXPORT(sum_across);
HWY_EXPORT(respond);

void sum_along_rays(const cv::Mat& grey, int top, double spread, std::int16_t* sums) {
  HWY_DYNAMIC_DISPATCH(sum_band)(grey, top, spread, sums);
}

void sum_blocks(const cv::Mat& grey, cv::Mat_<std::int16_t>& sums) { HWY_DYNAMIC_DISPATCH(sum_across)(grey, sums); }

void respond_to_lines(const std::int16_t* level, int count, int softness, std::uint8_t* response,
                      std::uint8_t* clutter) {
  HWY_DYNAMIC_DISPATCH(respond)(level, count, softness, response, clutter);
}

}  // namespace mapsight::lines
#endif
