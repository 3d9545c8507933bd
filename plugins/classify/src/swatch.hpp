#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <opencv2/core/matx.hpp>

#include "colour_range.hpp"

namespace mapsight::classify {

/// A few pixels picked from a picture, so that they can be judged several at a time, with no branches.
class Swatch {
 public:
  static constexpr int capacity = 48;
  using Colours = std::array<std::uint32_t, capacity>;  ///< blue in the lowest byte, then green and red

  /// No more than `capacity` times.
  void add(const cv::Vec3b& bgr) { colours_[size_++] = bgr[0] | bgr[1] << 8U | bgr[2] << 16U; }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Colours& colours() const { return colours_; }

  [[nodiscard]] bool is_grey() const {
    constexpr std::uint32_t grey_step = 0x010101;
    return std::all_of(colours_.begin(), colours_.begin() + size_,
                       [](std::uint32_t colour) { return colour == (colour & 0xFFU) * grey_step; });
  }

  [[nodiscard]] int count_within(const ColourRange& range) const;

 private:
  Colours colours_;  // not cleared, since thousands are made for each frame; only the first `size_` count
  int size_ = 0;
};

}  // namespace mapsight::classify
