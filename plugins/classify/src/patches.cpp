#include "patches.hpp"

#include <bit>

#include "gradient_kernels.hpp"
#include "swatch.hpp"

namespace mapsight::classify {
namespace {

/// Samples along a side: 36 or 64 in all put a share within about 0.08 or 0.06 (one standard error, at worst).
constexpr int colour_samples = 6;
constexpr int fine_samples = 8;
constexpr int fine_count = fine_samples * fine_samples;

static_assert(colour_samples * colour_samples <= Swatch::capacity && fine_count <= most_gradients);

}  // namespace

double colour_share(const cv::Mat3b& picture, cv::Rect2d area, const ColourRange& colour) {
  Swatch swatch;
  visit_lattice<colour_samples>(picture, area, 0, [&](const cv::Vec3b& bgr) { swatch.add(bgr); });
  return static_cast<double>(swatch.count_within(colour)) / (colour_samples * colour_samples);
}

double edge_share(const cv::Mat3b& picture, cv::Rect2d area, int reach, int contrast) {
  std::array<int, fine_count> offsets;
  std::size_t count = 0;
  visit_lattice<fine_samples>(picture, area, reach,
                              [&, first = picture.data](const cv::Vec3b& bgr) { offsets[count++] = bgr.val - first; });
  return static_cast<double>(count_edges(picture, {offsets.data(), count}, reach, 3 * contrast)) / fine_count;
}

double unseen_share(const cv::Mat& picture, const Regions& hud, cv::Rect2d area) {
  const std::array columns = spread_over<fine_samples>(area.x, area.width);
  const std::array rows = spread_over<fine_samples>(area.y, area.height);
  // A bit for each sample, and so a byte for each row of them.
  const auto samples_in = [&](const cv::Rect2d& part) {
    std::uint64_t across = 0;
    std::uint64_t down = 0;
    for (int i = 0; i < fine_samples; ++i) {
      across |= static_cast<std::uint64_t>(columns[i] >= part.x && columns[i] < part.br().x) << i;
      down |= static_cast<std::uint64_t>(rows[i] >= part.y && rows[i] < part.br().y) << fine_samples * i;
    }
    return across * down;
  };
  std::uint64_t seen = samples_in(cv::Rect({}, picture.size()));
  for (const Region& region : hud.all) {
    const cv::Rect2d& part = region.area;
    if (part.x <= columns.back() && part.br().x > columns.front() && part.y <= rows.back() &&
        part.br().y > rows.front())
      seen &= ~samples_in(part);
  }
  return 1 - static_cast<double>(std::popcount(seen)) / fine_count;
}

}  // namespace mapsight::classify
