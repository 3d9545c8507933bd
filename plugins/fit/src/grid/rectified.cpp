#include "grid/rectified.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "grid/warp_kernels.hpp"

namespace mapsight::fit {
namespace {

/// The width and height in pixels of the cell round a point of a lattice.
cv::Vec2d pitch_at(const cv::Matx33d& homography, cv::Point2d point) {
  const auto span = [&](cv::Point2d half) {
    return cv::norm(project(homography, point + half) - project(homography, point - half));
  };
  return {span({0.5, 0}), span({0, 0.5})};
}

}  // namespace

bool can_be_seen(const cv::Matx33d& homography, const lines::Extent& extent) {
  constexpr double least_pitch = 3;  // px
  return std::ranges::all_of(corners_of(cv::Matx33d::eye(), extent), [&](cv::Point2d corner) {
    const cv::Vec2d pitch = pitch_at(homography, corner);
    return (homography * cv::Vec3d(corner.x, corner.y, 1))[2] > 0 && pitch[0] > least_pitch && pitch[1] > least_pitch;
  });
}

Rectified rectify(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& homography, const lines::Extent& area) {
  const cv::Point first(area[0].first, area[1].first);
  const cv::Size cells(area[0].cells(), area[1].cells());
  const cv::Vec2d sides = pitch_at(homography, cv::Point2d(first) + cv::Point2d(cells.width, cells.height) / 2);
  std::size_t level = 0;
  double scale = 1;
  for (; level + 1 < pyramid.size() && scale * std::sqrt(sides[0] * sides[1]) > Rectified::coarsest; ++level)
    scale /= 2;

  constexpr double step = 1.0 / Rectified::pitch;
  constexpr double start = (0.5 - Rectified::margin) * step;
  const cv::Matx33f h = cv::Matx33d::diag({scale, scale, 1}) * homography *
                        cv::Matx33d(step, 0, first.x + start, 0, step, first.y + start, 0, 0, 1);
  const cv::Mat3b& picture = pyramid[level];
  const WarpSource source{picture.data, picture.cols, picture.rows, static_cast<int>(picture.step[0])};
  const cv::Size size = cells * Rectified::pitch + cv::Size(2 * Rectified::margin, 2 * Rectified::margin);
  const int width = static_cast<int>(cv::alignSize(size.width, warp_block));
  Rectified rectified{cv::Mat1i(size.height, width + 1).colRange(0, width), first};
  for (int y = 0; y < size.height; ++y) {
    const cv::Vec3f row = h * cv::Vec3f(0, static_cast<float>(y), 1);
    warp_row(source, {row[0], row[1], row[2]}, {h(0, 0), h(1, 0), h(2, 0)}, width, rectified.pixels[y]);
    rectified.pixels[y][width] = 0;
  }
  return rectified;
}

}  // namespace mapsight::fit
