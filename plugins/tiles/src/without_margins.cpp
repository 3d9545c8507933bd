#include "without_margins.hpp"

#include <utility>

namespace mapsight::tiles {
namespace {

/// Of one row or column.
bool is_plain(const cv::Mat& line) {
  constexpr int noise = 5;  // levels
  const int channels = line.channels();
  const std::size_t stride = line.rows > 1 ? line.step[0] : channels;
  for (std::size_t i = 1, count = line.total(); i < count; ++i) {
    for (int channel = 0; channel < channels; ++channel) {
      if (std::abs(line.data[i * stride + channel] - line.data[channel]) > noise) return false;
    }
  }
  return true;
}

}  // namespace

cv::Rect without_margins(const cv::Mat& picture, const cv::Rect& area) {
  constexpr int least_side = 48;  // px
  cv::Rect rest = area;
  for (cv::Rect before; std::exchange(before, rest) != rest;) {
    if (std::min(rest.width, rest.height) < least_side) return area;
    if (is_plain(picture(rest).row(0))) rest = {rest.tl() + cv::Point(0, 1), rest.br()};
    if (is_plain(picture(rest).row(rest.height - 1))) --rest.height;
    if (is_plain(picture(rest).col(0))) rest = {rest.tl() + cv::Point(1, 0), rest.br()};
    if (is_plain(picture(rest).col(rest.width - 1))) --rest.width;
  }
  return rest;
}

}  // namespace mapsight::tiles
