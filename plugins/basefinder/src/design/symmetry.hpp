#pragma once

#include <opencv2/core.hpp>

namespace mapsight::basefinder {

/// One of the eight ways to flip and turn a picture of some size: it is transposed first, and then mirrored.
class Symmetry {
 public:
  static constexpr int count = 8;

  Symmetry(int number, cv::Size size)
      : across_((number & 1) != 0),
        down_((number & 2) != 0),
        transposed_((number & 4) != 0),
        size_(transposed_ ? cv::Size(size.height, size.width) : size) {}

  /// Of the picture that it gives.
  [[nodiscard]] cv::Size size() const { return size_; }

  [[nodiscard]] cv::Point apply(cv::Point cell) const { return mirrored(transposed(cell)); }
  [[nodiscard]] cv::Point undo(cv::Point cell) const { return transposed(mirrored(cell)); }

  [[nodiscard]] cv::Mat1b apply(const cv::Mat1b& picture) const {
    cv::Mat1b image = transposed_ ? cv::Mat1b(picture.t()) : picture.clone();
    if (across_) cv::flip(image, image, 1);
    if (down_) cv::flip(image, image, 0);
    return image;
  }

 private:
  [[nodiscard]] cv::Point transposed(cv::Point cell) const { return transposed_ ? cv::Point(cell.y, cell.x) : cell; }
  [[nodiscard]] cv::Point mirrored(cv::Point cell) const {
    return {across_ ? size_.width - 1 - cell.x : cell.x, down_ ? size_.height - 1 - cell.y : cell.y};
  }

  bool across_;
  bool down_;
  bool transposed_;
  cv::Size size_;
};

}  // namespace mapsight::basefinder
