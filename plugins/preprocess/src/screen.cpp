#include "screen.hpp"

#include <algorithm>

namespace mapsight::preprocess {
namespace {

/// Whether a row or column of pixels is black but for noise, judged by a few dozen of them.
bool is_black_line(const cv::Mat& line) {
  constexpr int samples = 48;
  constexpr int brightest = 10;  // on average; a dark HUD is over twice that
  int sum = 0;
  for (int i = 0; i < samples; ++i) {
    const uchar* pixel = line.ptr(line.rows * i / samples, line.cols * i / samples);
    sum += *std::max_element(pixel, pixel + line.channels());
  }
  return sum <= brightest * samples;
}

}  // namespace

cv::Rect inside_bars(const cv::Mat& picture) {
  const auto [width, height] = picture.size();
  int x = 0;
  int y = 0;
  while (y < height / 4 && is_black_line(picture.row(y)) && is_black_line(picture.row(height - 1 - y))) ++y;
  while (x < width / 4 && is_black_line(picture.col(x)) && is_black_line(picture.col(width - 1 - x))) ++x;
  return {x, y, width - 2 * x, height - 2 * y};
}

int missing_rows(const cv::Mat& picture) {
  constexpr int fewest = 8;  // one row of JPEG blocks
  const uchar* last = picture.ptr(picture.rows - 1);
  const uchar* end = last + picture.cols * picture.elemSize();
  int count = 1;
  while (count < picture.rows && std::equal(last, end, picture.ptr(picture.rows - 1 - count))) ++count;
  return count >= fewest ? count : 0;
}

}  // namespace mapsight::preprocess
