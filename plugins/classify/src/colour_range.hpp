#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/matx.hpp>

namespace mapsight::classify {

/// A box in HSV space. The default holds every colour.
struct ColourRange {
  std::array<double, 2> hue{0, 360};       ///< degrees; a first above the second wraps through red, as in 340 to 20
  std::array<double, 2> saturation{0, 1};  ///< 0 to 1
  std::array<double, 2> value{0, 1};       ///< 0 to 1
};

/// A few pixels picked from a picture, stored by primary so that they are judged several at a time, with no branches.
class Swatch {
 public:
  static constexpr int capacity = 36;

  /// No more than `capacity` times.
  void add(const cv::Vec3b& bgr) {
    blue_[size_] = bgr[0];
    green_[size_] = bgr[1];
    red_[size_++] = bgr[2];
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool is_grey() const;
  [[nodiscard]] int count_within(const ColourRange& range) const;

 private:
  // Not cleared, since thousands are made for each frame; only the first `size_` of each are read.
  std::array<std::int32_t, capacity> blue_;
  std::array<std::int32_t, capacity> green_;
  std::array<std::int32_t, capacity> red_;
  int size_ = 0;
};

}  // namespace mapsight::classify
