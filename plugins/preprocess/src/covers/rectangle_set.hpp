#pragma once

#include <cstdint>
#include <opencv2/core/types.hpp>
#include <span>
#include <vector>

namespace mapsight::preprocess {

/// The pixels of a picture that lie in any of some rectangles. A test takes the same time however many there are.
class RectangleSet {
 public:
  RectangleSet(std::span<const cv::Rect> rectangles, cv::Size picture);

  [[nodiscard]] bool contains(cv::Point pixel) const {
    return static_cast<std::size_t>(pixel.x) < columns_.size() && static_cast<std::size_t>(pixel.y) < rows_.size() &&
           blocks_[block_at(columns_[pixel.x], rows_[pixel.y])] != 0;
  }

 private:
  [[nodiscard]] std::size_t block_at(std::size_t column, std::size_t row) const { return row * width_ + column; }

  // The rectangles' sides cut the picture into blocks, each wholly in the set or wholly out of it.
  std::vector<int> columns_;  // for each x, its column of blocks
  std::vector<int> rows_;
  std::size_t width_ = 0;
  std::vector<std::uint8_t> blocks_;
};

}  // namespace mapsight::preprocess
