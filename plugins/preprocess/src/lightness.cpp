#include "lightness.hpp"

#include <algorithm>
#include <opencv2/core/hal/intrin.hpp>

namespace mapsight::preprocess {

cv::Mat1b lightness(const cv::Mat& picture) {
  if (picture.channels() == 1) return picture;
  constexpr int lanes = 16;
  const int width = picture.cols;
  cv::Mat1b result(picture.size());
  for (int y = 0; y < picture.rows; ++y) {
    const auto* in = picture.ptr<cv::Vec3b>(y);
    uchar* out = result[y];
    int x = 0;
    for (; x + lanes <= width; x += lanes) {
      cv::v_uint8x16 blue;
      cv::v_uint8x16 green;
      cv::v_uint8x16 red;
      cv::v_load_deinterleave(in[x].val, blue, green, red);
      const cv::v_uint8x16 low = cv::v_min(cv::v_min(blue, green), red);
      const cv::v_uint8x16 range = cv::v_sub_wrap(cv::v_max(cv::v_max(blue, green), red), low);
      cv::v_uint16x8 first;  // bytes cannot be shifted
      cv::v_uint16x8 last;
      cv::v_expand(range, first, last);
      cv::v_store(out + x, cv::v_add_wrap(low, cv::v_pack(cv::v_shr<1>(first), cv::v_shr<1>(last))));
    }
    for (; x < width; ++x) {
      const auto [low, high] = std::ranges::minmax(in[x].val);
      out[x] = (low + high) / 2;
    }
  }
  return result;
}

}  // namespace mapsight::preprocess
