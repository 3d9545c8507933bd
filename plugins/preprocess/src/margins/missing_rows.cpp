#include "margins/missing_rows.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace mapsight::preprocess {
namespace {

constexpr int jpeg_block = 8;                // px
constexpr int jpeg_band = 2 * jpeg_block;    // rows that are decoded together, since colour is kept at half size
constexpr int jpeg_period = 4 * jpeg_block;  // px; the widest group of blocks
constexpr double nearly_all = 0.85;          // of a row
constexpr uchar jpeg_blank = 128;            // the level of a block with no data

/// The share of a row that is exactly what lies `lag` px to its left.
double repeated_share(const cv::Mat& picture, int y, int lag) {
  const uchar* row = picture.ptr(y);
  const int length = (picture.cols - lag) * picture.channels();
  const int same = std::transform_reduce(row, row + length, picture.ptr(y, lag), 0, std::plus{},
                                         [](uchar a, uchar b) { return static_cast<int>(a == b); });
  return 1.0 * same / length;
}

/// Zeros decode to the same block each time, but for the few places where its level changes or the data ends.
bool repeats_a_block(const cv::Mat& picture, int y) { return repeated_share(picture, y, jpeg_period) >= nearly_all; }

/// With some code tables each block is lighter or darker than the last, but still rises and falls in the same places.
bool repeats_a_shape(const cv::Mat& picture, int y) {
  const uchar* row = picture.ptr(y);
  const int next = picture.channels();
  const int lag = jpeg_period * next;
  const int length = (picture.cols - 1) * next - lag;
  int alike = 0;
  int opposed = 0;
  for (int i = 0; i < length; ++i) {
    const int product = (row[i + next] - row[i]) * (row[i + lag + next] - row[i + lag]);
    alike += static_cast<int>(product > 0);
    opposed += static_cast<int>(product < 0);
  }
  return alike > length / 10 && alike > 8 * opposed;  // in a true picture they are about even
}

/// A game may end in a plain colour, dithered or not, but not in JPEG's own grey or in a pattern of its blocks.
bool ends_in_filler(const cv::Mat& picture) {
  const int y = picture.rows - 1;
  if (!repeats_a_block(picture, y)) return false;
  const uchar* last = picture.ptr(y, picture.cols - 1);
  if (std::all_of(last, last + picture.channels(), [](uchar level) { return level == jpeg_blank; })) return true;
  for (int row = std::max(0, picture.rows - jpeg_block); row < picture.rows; ++row) {
    if (repeated_share(picture, row, jpeg_block / 2) < nearly_all) return repeats_a_block(picture, row);
  }
  return false;
}

int filler_rows(const cv::Mat& picture) {
  constexpr int longest_gap = 3 * jpeg_band;  // where a drifting level wraps round, nothing repeats
  int top = picture.rows;
  int run = 0;
  for (int y = picture.rows - 1; y >= 0 && top - y <= longest_gap + jpeg_block; --y) {
    run = repeats_a_block(picture, y) || repeats_a_shape(picture, y) ? run + 1 : 0;
    if (run >= jpeg_block) top = y;
  }
  // The data ends part way along the band above.
  return top == picture.rows ? 0 : picture.rows - std::max(0, top - jpeg_band);
}

int copied_rows(const cv::Mat& picture) {
  const uchar* last = picture.ptr(picture.rows - 1);
  const uchar* end = last + picture.cols * picture.elemSize();
  int count = 1;
  while (count < picture.rows && std::equal(last, end, picture.ptr(picture.rows - 1 - count))) ++count;
  return count >= jpeg_block ? count : 0;
}

}  // namespace

int missing_rows(const cv::Mat& picture) {
  // Where the bytes run out, zeros or not, the last row is copied on down. Only a plain one may be the picture's own.
  const int copied = copied_rows(picture);
  if (picture.cols < 4 * jpeg_period) return copied;
  const bool broken =
      ends_in_filler(picture) || (copied > 0 && repeated_share(picture, picture.rows - 1, 1) < nearly_all);
  return copied + (broken ? filler_rows(picture.rowRange(0, picture.rows - copied)) : 0);
}

}  // namespace mapsight::preprocess
