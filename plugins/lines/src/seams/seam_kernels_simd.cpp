#include <algorithm>
#include <array>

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

void sum_band(const cv::Mat& grey, int top, double spread, std::int16_t* sums) {
  const Words words;
  const int width = grey.cols;
  const int last = width * grey.rows - block_width;
  for (int block = 0; block < width; block += block_width) {
    const int x = std::min(block, width - block_width);  // the last block overlaps the one before
    const int half_slope = static_cast<int>(spread * (x + (block_width - width) / 2.0) * 0x8000);  // 16.16 fixed point
    std::array<int, band_height> starts{};
    for (int row = 0; row < band_height; ++row) {
      const int shift = (half_slope * (2 * row + 1 - band_height) + 0x8000) >> 16;
      starts[row] = std::min(std::max((top + row) * width + x + shift, 0), last);
    }
    for (std::size_t lane = 0; lane < block_width; lane += hn::Lanes(words)) {
      auto sum = hn::Zero(words);
      for (const int start : starts) sum += hn::PromoteTo(words, hn::LoadU(WordBytes(), grey.data + start + lane));
      hn::StoreU(sum, words, sums + x + lane);
    }
  }
}

void sum_row(const std::uint8_t* pixels, int blocks, std::int16_t* sums, std::size_t stride) {
  const hn::CappedTag<std::uint8_t, 16> bytes;  // wider vectors lose more in the final sum than they gain
  for (int block = 0; block < blocks; ++block, pixels += block_width) {
    auto sum = hn::SumsOf8(hn::LoadU(bytes, pixels));
    for (std::size_t lane = hn::Lanes(bytes); lane < block_width; lane += hn::Lanes(bytes)) {
      sum += hn::SumsOf8(hn::LoadU(bytes, pixels + lane));
    }
    sums[block * stride] = static_cast<std::int16_t>(hn::GetLane(hn::SumOfLanes(hn::DFromV<decltype(sum)>(), sum)) / 2);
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
HWY_EXPORT(sum_row);
HWY_EXPORT(respond);

void sum_along_rays(const cv::Mat& grey, int top, double spread, std::int16_t* sums) {
  HWY_DYNAMIC_DISPATCH(sum_band)(grey, top, spread, sums);
}

void sum_blocks(const std::uint8_t* pixels, int blocks, std::int16_t* sums, std::size_t stride) {
  HWY_DYNAMIC_DISPATCH(sum_row)(pixels, blocks, sums, stride);
}

void respond_to_lines(const std::int16_t* level, int count, int softness, std::uint8_t* response,
                      std::uint8_t* clutter) {
  HWY_DYNAMIC_DISPATCH(respond)(level, count, softness, response, clutter);
}

}  // namespace mapsight::lines
#endif
