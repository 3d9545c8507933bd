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

  // A phone with a notch, which is a long one, blacks out a narrow strip at that end alone.
  const int notch = x == 0 && width > 1.9 * height ? height / 10 : 0;
  int left = x;
  int right = x;
  while (left < notch && is_black_line(picture.col(left))) ++left;
  while (right < notch && is_black_line(picture.col(width - 1 - right))) ++right;
  return {left, y, width - left - right, height - 2 * y};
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
