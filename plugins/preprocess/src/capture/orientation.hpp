#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <string_view>

namespace mapsight::preprocess {

/// What has been done to an upright picture. The last two are a flip and then a quarter turn.
enum class Orientation : std::uint8_t {
  upright,
  flipped,  ///< upside down, as OpenGL stores a frame
  half_turned,
  mirrored,
  turned_left,
  turned_right,
  flipped_left,
  flipped_right,
};

inline constexpr std::array<std::string_view, 8> orientation_names{
    "upright", "flipped", "half_turned", "mirrored", "turned_left", "turned_right", "flipped_left", "flipped_right"};

/// From the pixels of the upright picture to those of one that has this orientation and size.
cv::Matx33d from_upright(Orientation orientation, cv::Size size);

/// The picture upright. It shares the pixels of one that already is.
cv::Mat put_upright(const cv::Mat& picture, Orientation orientation);

/// Reads a BGR picture as if it had been put upright, with no copy.
class UprightPixels {
 public:
  explicit UprightPixels(const cv::Mat3b& picture, Orientation orientation = Orientation::upright);

  [[nodiscard]] cv::Size size() const { return size_; }

  /// The sum of the three primaries.
  [[nodiscard]] int light(int x, int y) const {
    const uchar* bgr = first_ + x * across_ + y * down_;
    return bgr[0] + bgr[1] + bgr[2];
  }

 private:
  cv::Size size_;
  const uchar* first_;
  std::ptrdiff_t across_;  // bytes
  std::ptrdiff_t down_;
};

}  // namespace mapsight::preprocess
