#include "ground.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::render {
namespace {

constexpr double rim_width = 0.022;  // tiles
constexpr double slab_depth = 0.2;   // tile widths

void fill_quad(cv::Mat& picture, const Corners& corners, const Colour& colour) {
  constexpr int fraction_bits = 4;
  std::array<cv::Point, 4> points;
  for (std::size_t k = 0; k < points.size(); ++k) points[k] = corners[k] * (1 << fraction_bits);
  cv::fillConvexPoly(picture, points, cv::Scalar(bgr(colour)), cv::LINE_AA, fraction_bits);
}

}  // namespace

cv::Mat decal(const Ground& ground, const Stamp& stamp) {
  const cv::Point2d half(ground.tile.width / 2.0, ground.tile.height / 2.0);
  return impression(stamp, {half - cv::Point2d(0.5, 0.5), half}, {{}, ground.tile});
}

void lay_ground(cv::Mat& picture, const Ground& ground, const cv::Matx33d& homography, const Theme& theme) {
  // Where the board goes on past the ground, this rim and slab fall outside the picture.
  const cv::Point2d low = cv::Point2d(ground.tiles.tl()) - cv::Point2d(rim_width, rim_width);
  const cv::Point2d high = cv::Point2d(ground.tiles.br()) + cv::Point2d(rim_width, rim_width);
  const Corners rim{project(homography, low), project(homography, {high.x, low.y}), project(homography, high),
                    project(homography, {low.x, high.y})};
  for (std::size_t band = theme.slab.size(); band > 0; --band) {
    const cv::Point2d drop(0, 2 * half_width(homography, high) * slab_depth * band / theme.slab.size());
    fill_quad(picture, {rim[3], rim[2], rim[2] + drop, rim[3] + drop}, theme.slab[band - 1]);
  }
  fill_quad(picture, rim, theme.rim);

  // A margin in the rim's colour lets the warp smooth the board's edge.
  constexpr int margin = 2;
  cv::Mat framed;
  cv::copyMakeBorder(ground.pixels, framed, margin, margin, margin, margin, cv::BORDER_CONSTANT,
                     cv::Scalar(bgr(theme.rim)));
  const cv::Point2d step(1.0 / ground.tile.width, 1.0 / ground.tile.height);
  const cv::Point2d first = cv::Point2d(ground.tiles.tl()) + step * (0.5 - margin);
  const cv::Matx33d to_tiles(step.x, 0, first.x, 0, step.y, first.y, 0, 0, 1);
  cv::warpPerspective(framed, picture, homography * to_tiles, picture.size(), cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
}

}  // namespace mapsight::render
