#include "patches.hpp"

#include <algorithm>
#include <cstdlib>

namespace mapsight::classify {
namespace {

/// Samples along a side: 36 or 64 in all put a share within about 0.08 or 0.06 (one standard error, at worst).
constexpr int colour_samples = 6;
constexpr int fine_samples = 8;

}  // namespace

double colour_share(const cv::Mat3b& picture, cv::Rect2d area, const ColourRange& colour) {
  return lattice_share(area, colour_samples,
                       [&](cv::Point pixel) { return holds(picture, pixel) && colour.holds(picture(pixel)); });
}

double edge_share(const cv::Mat3b& picture, cv::Rect2d area, int reach, int contrast) {
  const cv::Rect readable{reach, reach, picture.cols - 2 * reach, picture.rows - 2 * reach};
  const auto light = [&](cv::Point pixel) { return primary_sum(picture(pixel)); };
  const auto change = [&](cv::Point pixel, cv::Point step) {
    return std::abs(light(pixel + step) - light(pixel - step));
  };
  return lattice_share(area, fine_samples, [&](cv::Point pixel) {
    return readable.contains(pixel) && std::max(change(pixel, {reach, 0}), change(pixel, {0, reach})) >= 3 * contrast;
  });
}

double unseen_share(const cv::Mat& picture, const Regions& hud, cv::Rect2d area) {
  return lattice_share(area, fine_samples, [&](cv::Point pixel) {
    const auto covers = [&](const Region& region) { return region.area.contains(pixel); };
    return !holds(picture, pixel) || std::ranges::any_of(hud.all, covers);
  });
}

}  // namespace mapsight::classify
