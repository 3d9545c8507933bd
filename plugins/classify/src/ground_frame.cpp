#include "ground_frame.hpp"

#include <algorithm>

namespace mapsight::classify {
namespace {

constexpr int samples_per_side = 8;
/// Where the line is looked for, and where the ground on either side of it is read, in widths of the band.
constexpr std::array line_depths{0.3, 0.5, 0.7};
constexpr double outer_depth = -0.07;
constexpr double inner_depth = 1.3;
/// A dark seam on blue water is also "redder" than its sides, but there the primary itself falls, by more than this.
constexpr int most_darkening = 6;

/// Whether a ridge crosses the ray that leaves the tile's side at `side` and reaches the band's width at `side + band`.
bool crosses_line(const cv::Mat3b& picture, cv::Point2d side, cv::Point2d band, const GroundFrame& frame) {
  const auto pixel = [&](double depth) { return nearest_pixel(side + band * depth); };
  if (!holds(picture, pixel(outer_depth)) || !holds(picture, pixel(inner_depth))) return false;
  const Channel primary{frame.primary};
  const Channel excess{frame.primary, frame.against};
  const cv::Vec3b& inner = picture(pixel(inner_depth));
  const int least_excess = std::max(excess(inner), excess(picture(pixel(outer_depth)))) + frame.contrast;
  return std::ranges::any_of(line_depths, [&](double depth) {
    const cv::Vec3b& line = picture(pixel(depth));
    return excess(line) >= least_excess && primary(line) >= primary(inner) - most_darkening;
  });
}

}  // namespace

double frame_share(const cv::Mat3b& picture, const cv::Matx33d& homography, const Cell& cell,
                   const GroundFrame& frame) {
  const auto crosses = [&](cv::Point2d on_tile, cv::Point2d inward) {
    const cv::Point2d tile = on_tile + cv::Point2d(cell.col, cell.row);
    const cv::Point2d side = project(homography, tile);
    return crosses_line(picture, side, project(homography, tile + inward * frame.width) - side, frame) ? 1 : 0;
  };
  int seen = 0;
  for (int i = 0; i < samples_per_side; ++i) {
    const double along = 0.1 + 0.8 * (i + 0.5) / samples_per_side;  // clear of the corners
    const double down = 0.45 + along / 2;
    // The near side is twice as long as each of the other two stretches.
    seen += 2 * crosses({along, 1}, {0, -1}) + crosses({0, down}, {1, 0}) + crosses({1, down}, {-1, 0});
  }
  return seen / (4.0 * samples_per_side);
}

}  // namespace mapsight::classify
