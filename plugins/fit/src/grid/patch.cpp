#include "grid/patch.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace mapsight::fit {
namespace {

/// The colours in sight just outside a side, twice a cell, from half a cell before its first corner to as far past its
/// last.
std::vector<cv::Vec3b> colours_beside(const cv::Mat3b& picture, const lines::Grid& grid, int axis, int end) {
  const auto [first, last] = grid.extent[1 - axis];
  std::vector<cv::Vec3b> colours;
  const double rim = grid.has_no_lines() ? 0.5 : 0;  // of the last cells
  for (const double depth : {rim + 0.22, rim + 0.45}) {
    const double line = end == 0 ? grid.extent[axis].first - depth : grid.extent[axis].last + depth;
    for (int half = 2 * first - 1; half <= 2 * last + 1; ++half) {
      const cv::Point2d place = project(grid.homography, lines::on_line(axis, line, half / 2.0));
      if (cv::Rect2d(0, 0, picture.cols - 1, picture.rows - 1).contains(place))
        colours.push_back(picture(cv::Point(place)));
    }
  }
  return colours;
}

double share_like(const std::vector<cv::Vec3b>& colours, const cv::Vec3b& colour) {
  constexpr int tolerance = 6;  // grey levels
  const auto is_like = [&](const cv::Vec3b& other) {
    return cv::norm(cv::Vec3i(other) - cv::Vec3i(colour), cv::NORM_INF) <= tolerance;
  };
  return static_cast<double>(std::ranges::count_if(colours, is_like)) / static_cast<double>(colours.size());
}

}  // namespace

bool abuts_patch(const cv::Mat3b& picture, const lines::Grid& grid, int axis, int end) {
  const std::vector<cv::Vec3b> own = colours_beside(picture, grid, axis, end);
  if (std::ssize(own) < 2 * grid.extent[1 - axis].cells()) return false;
  const cv::Vec3b& colour = own[own.size() / 4];
  if (share_like(own, colour) < 0.98) return false;
  const std::array others{colours_beside(picture, grid, 1 - axis, 0), colours_beside(picture, grid, 1 - axis, 1),
                          colours_beside(picture, grid, axis, 1 - end)};
  const auto in_sight = [](const std::vector<cv::Vec3b>& colours) { return colours.size() > 4; };
  const auto differs = [&](const auto& colours) { return !in_sight(colours) || share_like(colours, colour) < 0.3; };
  return (in_sight(others[0]) || in_sight(others[1])) && std::ranges::all_of(others, differs);
}

}  // namespace mapsight::fit
