#include "jump/jump_grid.hpp"

#include <opencv2/core.hpp>

namespace mapsight::pathfind::jump {

BitRows::BitRows(const cv::Mat1b& open) : words_((open.cols + word_bits - 1) / word_bits), stops_(words_ * open.rows) {
  std::vector<std::uint64_t> ground(stops_.size());
  for (int y = 0; y < open.rows; ++y) {
    const uchar* cells = open[y];
    std::uint64_t* row = &ground[y * words_];
    for (unsigned x = 0; x < static_cast<unsigned>(open.cols); ++x) {
      row[x / word_bits] |= static_cast<std::uint64_t>(cells[x] != 0) << x % word_bits;
    }
  }

  // Open cells that follow a wall. Rows begin with a wall, so nothing that matters carries from one to the next.
  const auto after_walls = [&](std::size_t word) {
    const std::uint64_t carried = word > 0 ? ground[word - 1] >> (word_bits - 1) : 0;
    return ground[word] & ~(ground[word] << 1U | carried);
  };
  for (std::size_t word = words_; word + words_ < stops_.size(); ++word) {
    stops_[word] = ~ground[word] | after_walls(word - words_) | after_walls(word + words_);
  }
}

namespace {

cv::Mat1b with_walls(const cv::Mat1b& open) {
  cv::Mat1b walled;
  cv::copyMakeBorder(open, walled, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
  return walled;
}

BitRows rows_towards(const cv::Mat1b& walled, Heading heading) {
  cv::Mat1b rows = heading == east || heading == west ? walled.clone() : cv::Mat1b(walled.t());
  if (heading == west || heading == north) cv::flip(rows, rows, 1);
  return BitRows(rows);
}

}  // namespace

JumpGrid::JumpGrid(const cv::Mat1b& open)
    : walled_(with_walls(open)),
      rows_{rows_towards(walled_, east), rows_towards(walled_, south), rows_towards(walled_, west),
            rows_towards(walled_, north)} {}

cv::Point JumpGrid::scan(cv::Point from, Heading heading) const {
  const int x = from.x + 1;
  const int y = from.y + 1;
  const std::array along{x, y, walled_.cols - 1 - x, walled_.rows - 1 - y};
  const int row = heading == east || heading == west ? y : x;
  return from + unit(heading) * rows_[heading].steps_to_stop(along[heading], row);
}

int JumpGrid::free_run(cv::Point from, Heading heading) const {
  cv::Point stop = from;
  while (is_open(stop)) stop = scan(stop, heading);
  return (stop - from).dot(unit(heading)) - 1;
}

}  // namespace mapsight::pathfind::jump
