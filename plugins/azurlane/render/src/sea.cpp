#include <opencv2/imgproc.hpp>

#include "ground.hpp"
#include "texture.hpp"

namespace mapsight::render {
namespace {

/// Short level streaks, as light on small waves.
void add_glints(Ground& ground, const Scene& scene, const Theme& theme, int col, int row) {
  constexpr double most = 24;  // on a tile
  const cv::Rect area = ground.area_of(col, row);
  unsigned draws = scene.seed * 1000U;
  const auto next = [&] { return hashed(col, row, ++draws); };
  for (int left = cvRound(most * scene.clutter * next()); left > 0; --left) {
    const cv::Point2d radii = cv::Point2d(area.width * 0.05, area.height * 0.014) * (0.3 + next());
    const cv::Point2d centre{area.x + area.width * (0.1 + 0.8 * next()), area.y + area.height * (0.1 + 0.8 * next())};
    const double strength = 0.15 + 0.5 * next();
    for (int y = cvCeil(centre.y - radii.y); y <= centre.y + radii.y; ++y) {
      for (int x = cvCeil(centre.x - radii.x); x <= centre.x + radii.x; ++x) {
        const double cover = 1 - std::hypot((x - centre.x) / radii.x, (y - centre.y) / radii.y);
        if (cover <= 0 || !area.contains(cv::Point(x, y))) continue;
        auto& pixel = ground.pixels.at<cv::Vec3b>(y, x);
        pixel = cv::Vec3f(pixel) + (bgr(theme.glint) - cv::Vec3f(pixel)) * (strength * cover);
      }
    }
  }
}

}  // namespace

Ground paint_sea(const Scene& scene, const Theme& theme, cv::Rect tiles) {
  constexpr double oversampling = 1.15;  // the nearest rows are about this much larger than the middle one
  constexpr int largest_tile = 512;      // px; bounds memory
  constexpr int samples = 8;             // along a tile's side: the sea's colour changes slowly
  const double zoom = oversampling * scene.size[1] / camera_height;
  const auto side = [&](double pitch) { return std::clamp(cvRound(pitch * zoom), 1, largest_tile); };
  Ground ground{.tiles = tiles, .tile = {side(scene.camera.pitch[0]), side(scene.camera.pitch[1])}};

  const cv::Vec3f gain(scene.tint[2], scene.tint[1], scene.tint[0]);
  const cv::Rect board = scene.board();
  cv::Mat3b colours(tiles.size() * samples);
  for (int y = 0; y < colours.rows; ++y) {
    for (int x = 0; x < colours.cols; ++x) {
      const float i = tiles.x + (x + 0.5F) / samples;
      const float j = tiles.y + (y + 0.5F) / samples;
      const float towards_light = (i / board.width + 1 - j / board.height) / 2;
      colours(y, x) = ramp(theme.sea, towards_light + 0.2F * noise(i * 0.6F, j * 0.9F, scene.seed, 3)).mul(gain);
    }
  }
  cv::resize(colours, ground.pixels, {tiles.width * ground.tile.width, tiles.height * ground.tile.height});
  for (int row = tiles.y; row < tiles.br().y; ++row) {
    for (int col = tiles.x; col < tiles.br().x; ++col) add_glints(ground, scene, theme, col, row);
  }
  return ground;
}

cv::Mat paint_backdrop(const Scene& scene, const Theme& theme) {
  constexpr float blot = 14;  // samples across a feature
  cv::Mat3b colours(45, 80);
  for (int y = 0; y < colours.rows; ++y) {
    for (int x = 0; x < colours.cols; ++x) {
      colours(y, x) = ramp(theme.backdrop, 0.5F + 0.7F * noise(x / blot, y / blot, scene.seed + 100U, 2));
    }
  }
  cv::Mat picture;
  cv::resize(colours, picture, scene.picture());
  return picture;
}

}  // namespace mapsight::render
