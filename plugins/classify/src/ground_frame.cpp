#include "ground_frame.hpp"

#include <algorithm>
#include <cstdlib>

namespace mapsight::classify {
namespace {

constexpr int samples_per_side = 8;
/// Where the line is looked for, and where the ground on either side of it is read, in widths of the band. There are
/// several tries because the lattice may be a pixel or two off.
constexpr std::array line_depths{0.2, 0.5, 0.8};
constexpr std::array outer_depths{-0.25, 0.0};
constexpr double inner_depth = 1.45;
/// Added light changes its primary this many times more than the other, even where JPEG has smeared its colour.
constexpr int purity = 3;

/// Whether a ridge crosses the ray that leaves the tile's side at `side` and reaches the band's width at `side + band`.
bool crosses_line(const cv::Mat3b& picture, cv::Point2d side, cv::Point2d band, const GroundFrame& frame) {
  const auto pixel = [&](double depth) { return nearest_pixel(side + band * depth); };
  if (!holds(picture, pixel(outer_depths[0])) || !holds(picture, pixel(inner_depth))) return false;

  const Channel channel{frame.primary, frame.against};
  const auto excess = [&](double depth) { return channel(picture(pixel(depth))); };
  const cv::Vec3b& ground = picture(pixel(inner_depth));
  return std::ranges::any_of(line_depths, [&](double depth) {
    const cv::Vec3b& line = picture(pixel(depth));
    const int beside = channel(line) - frame.contrast;  // the most that either side may have
    if (channel(ground) > beside || std::min(excess(outer_depths[0]), excess(outer_depths[1])) > beside) return false;
    // A seam or a pale rim on blue water is "redder" than its sides too. The line either is red outright or, being
    // light added to the sea, gains in its own primary alone: on a turquoise sea a faint red line looks grey.
    const auto gain = [&](Primary primary) {
      const Channel alone{primary};
      return alone(line) - alone(ground);
    };
    return beside >= 0 || gain(frame.primary) >= std::max(frame.contrast, purity * std::abs(gain(frame.against)));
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
  double seen = 0;
  for (int i = 0; i < samples_per_side; ++i) {
    const double along = 0.1 + 0.8 * (i + 0.5) / samples_per_side;  // clear of the corners

    // The near side is twice as long as each of the other two stretches.
    const double down = 0.45 + along / 2;
    seen += (2 * crosses({along, 1}, {0, -1}) + crosses({0, down}, {1, 0}) + crosses({1, down}, {-1, 0})) / 4.0;
  }
  return seen / samples_per_side;
}

}  // namespace mapsight::classify
