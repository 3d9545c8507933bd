#include "jump/bit_rows.hpp"

namespace mapsight::basefinder::jump {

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

}  // namespace mapsight::basefinder::jump
