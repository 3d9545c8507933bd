#include "transpose.hpp"

#include <algorithm>
#include <array>
#include <opencv2/core/hal/intrin.hpp>

namespace mapsight::lines {
namespace {

constexpr int side = cv::v_uint8x16::nlanes;
using Square = std::array<cv::v_uint8x16, side>;

/// Interleaves the top half with the bottom. It turns the eight bits of (row, column) left by one, so four of these
/// swap row and column.
inline Square shuffled(const Square& rows) {
  Square result;
  for (int i = 0; i < side / 2; ++i) cv::v_zip(rows[i], rows[i + side / 2], result[2 * i], result[2 * i + 1]);
  return result;
}

}  // namespace

cv::Mat1b transposed(const cv::Mat1b& picture) {
  if (picture.rows < side || picture.cols < side) return picture.t();
  cv::Mat1b result(picture.cols, picture.rows);
  const std::size_t in_step = picture.step;
  const std::size_t out_step = result.step;
  for (int left = 0; left < picture.cols; left += side) {
    for (int top = 0; top < picture.rows; top += side) {
      // The last square each way overlaps the one before.
      const int x = std::min(left, picture.cols - side);
      const int y = std::min(top, picture.rows - side);
      const uchar* in = picture[y] + x;
      uchar* out = result[x] + y;
      Square square;
      for (int i = 0; i < side; ++i) square[i] = cv::v_load(in + i * in_step);
      square = shuffled(shuffled(shuffled(shuffled(square))));
      for (int i = 0; i < side; ++i) cv::v_store(out + i * out_step, square[i]);
    }
  }
  return result;
}

}  // namespace mapsight::lines
