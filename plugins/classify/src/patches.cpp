#include "patches.hpp"

#include <algorithm>
#include <cstdlib>

namespace mapsight::classify {
namespace {

/// Samples along a side: 36 or 64 in all put a share within about 0.08 or 0.06 (one standard error, at worst).
constexpr int colour_samples = 6;
constexpr int edge_samples = 8;

}  // namespace

double colour_share(const cv::Mat3b& picture, cv::Rect2d area, const ColourRange& colour) {
  return lattice_share(area, colour_samples,
                       [&](cv::Point pixel) { return holds(picture, pixel) && colour.holds(picture(pixel)); });
}

double edge_share(const cv::Mat3b& picture, cv::Rect2d area, int reach, int contrast) {
  const cv::Rect readable{reach, reach, picture.cols - 2 * reach, picture.rows - 2 * reach};
  const Channel green{Primary::green};
  const auto change = [&](cv::Point pixel, cv::Point step) {
    return std::abs(green(picture(pixel + step)) - green(picture(pixel - step)));
  };
  return lattice_share(area, edge_samples, [&](cv::Point pixel) {
    return readable.contains(pixel) && std::max(change(pixel, {reach, 0}), change(pixel, {0, reach})) >= contrast;
  });
}

double outside_share(cv::Size picture, cv::Rect2d area) {
  return area.empty() ? 0 : 1 - (area & cv::Rect2d{{-0.5, -0.5}, cv::Size2d{picture}}).area() / area.area();
}

}  // namespace mapsight::classify
