#include "covers/rectangle_set.hpp"

#include <algorithm>
#include <numeric>

namespace mapsight::preprocess {

RectangleSet::RectangleSet(std::span<const cv::Rect> rectangles, cv::Size picture)
    : columns_(picture.width + 1), rows_(picture.height + 1) {
  const auto within = [&](const cv::Rect& rectangle) { return rectangle & cv::Rect({}, picture); };
  for (const cv::Rect& rectangle : rectangles) {
    const cv::Rect part = within(rectangle);
    columns_[part.x] = columns_[part.br().x] = rows_[part.y] = rows_[part.br().y] = 1;
  }
  std::partial_sum(columns_.begin(), columns_.end(), columns_.begin());
  std::partial_sum(rows_.begin(), rows_.end(), rows_.begin());
  width_ = columns_.back() + 1;
  blocks_.resize(block_at(0, rows_.back() + 1));
  for (const cv::Rect& rectangle : rectangles) {
    const cv::Rect part = within(rectangle);
    for (int row = rows_[part.y]; row < rows_[part.br().y]; ++row)
      std::fill_n(&blocks_[block_at(columns_[part.x], row)], columns_[part.br().x] - columns_[part.x], 1);
  }
}

}  // namespace mapsight::preprocess
