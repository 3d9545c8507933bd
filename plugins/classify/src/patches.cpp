#include "patches.hpp"

#include <algorithm>
#include <cstdlib>

namespace mapsight::classify {
namespace {

/// Samples along a side: 36 or 64 in all put a share within about 0.08 or 0.06 (one standard error, at worst).
constexpr int colour_samples = 6;
constexpr int fine_samples = 8;

static_assert(colour_samples * colour_samples <= Swatch::capacity);

double share_passing(cv::Rect2d area, auto test) {
  int passed = 0;
  visit_lattice<fine_samples>(area, [&](cv::Point pixel) { passed += static_cast<int>(test(pixel)); });
  return static_cast<double>(passed) / (fine_samples * fine_samples);
}

}  // namespace

double colour_share(const cv::Mat3b& picture, cv::Rect2d area, const ColourRange& colour) {
  Swatch swatch;
  visit_lattice<colour_samples>(area, [&](cv::Point pixel) {
    if (holds(picture, pixel)) swatch.add(picture(pixel));
  });
  return static_cast<double>(swatch.count_within(colour)) / (colour_samples * colour_samples);
}

double edge_share(const cv::Mat3b& picture, cv::Rect2d area, int reach, int contrast) {
  const cv::Rect readable{reach, reach, picture.cols - 2 * reach, picture.rows - 2 * reach};
  const std::ptrdiff_t across = std::ptrdiff_t{3} * reach;
  const std::ptrdiff_t down = static_cast<std::ptrdiff_t>(picture.step[0]) * reach;
  return share_passing(area, [&](cv::Point pixel) {
    if (!readable.contains(pixel)) return false;
    const std::uint8_t* bgr = picture.ptr(pixel.y, pixel.x);
    const auto change = [&](std::ptrdiff_t step) {
      return std::abs(primary_sum(bgr + step) - primary_sum(bgr - step));
    };
    return std::max(change(across), change(down)) >= 3 * contrast;
  });
}

double unseen_share(const cv::Mat& picture, const Regions& hud, cv::Rect2d area) {
  return share_passing(area, [&](cv::Point pixel) {
    const auto covers = [&](const Region& region) { return region.area.contains(pixel); };
    return !holds(picture, pixel) || std::ranges::any_of(hud.all, covers);
  });
}

}  // namespace mapsight::classify
