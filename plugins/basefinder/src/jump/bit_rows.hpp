#pragma once

#include <bit>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace mapsight::basefinder::jump {

/// For walks along the rows of a map towards higher x: a bit on each cell that stops one, so that a scan covers 64
/// cells at a time (Harabor and Grastien, ICAPS 2014). A walk stops at a wall, and at a jump point: a cell beside which
/// a wall has just ended, so that a shortest route may turn there.
class BitRows {
 public:
  /// `open` is non-zero on open cells, and has a wall all round it.
  explicit BitRows(const cv::Mat1b& open);

  /// The steps from an open cell to the next that stops a walk.
  [[nodiscard]] int steps_to_stop(int x, int y) const {
    const std::uint64_t* row = &stops_[y * words_];
    const unsigned first = x + 1;
    unsigned word = first / word_bits;
    std::uint64_t bits = row[word] & ~std::uint64_t{0} << first % word_bits;
    while (bits == 0) bits = row[++word];
    return static_cast<int>(word * word_bits) + std::countr_zero(bits) - x;
  }

 private:
  static constexpr unsigned word_bits = 64;

  std::size_t words_;  ///< in a row
  std::vector<std::uint64_t> stops_;
};

}  // namespace mapsight::basefinder::jump
