#include "lightness.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace mapsight::preprocess {

cv::Mat1b lightness(const cv::Mat& picture) {
  if (picture.channels() == 1) return picture;
  cv::Mat1b result(picture.size());
  const int width = picture.cols;
  // OpenCV parts the channels with vector code, and over plain rows the compiler vectorises the rest.
  // A row at a time, they stay in the nearest cache.
  std::array<cv::Mat, 3> channels;
  for (int y = 0; y < picture.rows; ++y) {
    cv::split(picture.row(y), channels.data());
    const uchar* blue = channels[0].data;
    const uchar* green = channels[1].data;
    const uchar* red = channels[2].data;
    uchar* out = result[y];
    for (int x = 0; x < width; ++x) {
      const uchar high = std::max(std::max(blue[x], green[x]), red[x]);
      const uchar low = std::min(std::min(blue[x], green[x]), red[x]);
      out[x] = (high + low) / 2;
    }
  }
  return result;
}

}  // namespace mapsight::preprocess
