#include <opencv2/imgproc.hpp>

#include "ground.hpp"
#include "texture.hpp"

namespace mapsight::render {
namespace {

constexpr int samples = 40;  // of the height, along a tile's side

/// The height over a land tile, with one more sample on each side: 0 where the shallows start, about 1 at the peaks.
/// Between a land cell's centre and a sea cell's it falls to 0 half way, so an island keeps to its own tiles.
cv::Mat1f heights(const cv::Mat1b& land, int col, int row, int seed) {
  const auto is_land = [&](int i, int j) { return cv::Rect({}, land.size()).contains({i, j}) && land(j, i) != 0; };
  cv::Mat1f height(samples + 2, samples + 2);
  for (int y = 0; y < height.rows; ++y) {
    for (int x = 0; x < height.cols; ++x) {
      const float i = col + (x - 0.5F) / samples;
      const float j = row + (y - 0.5F) / samples;
      const float inland = 2 * eased(i - 0.5F, j - 0.5F, is_land) - 1;
      height(y, x) = inland <= 0 ? inland : inland * (0.76F + 0.42F * noise(2.3F * i, 2.3F * j, seed + 200U, 4));
    }
  }
  return height;
}

void paint_island_tile(cv::Mat3b tile, const cv::Mat1f& coarse, const std::vector<cv::Vec3f>& colours) {
  constexpr float shore = 0.24F;  // the height at which the sea no longer shows through
  constexpr float relief = 2.2F;  // brightness for each unit of height gained over a sample
  // Slopes that face the top left are lit.
  cv::Mat1f slope;
  cv::filter2D(coarse, slope, -1, cv::Matx33f(0, -0.5, 0, -0.5, 0, 0.5, 0, 0.5, 0));
  cv::Mat both;
  cv::merge(std::vector<cv::Mat>{coarse, slope}, both);
  const cv::Point2d step(static_cast<double>(samples) / tile.cols, static_cast<double>(samples) / tile.rows);
  cv::Mat2f fine;
  cv::warpAffine(both, fine, cv::Matx23d(step.x, 0, 0.5 + step.x / 2, 0, step.y, 0.5 + step.y / 2), tile.size(),
                 cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
  for (int y = 0; y < tile.rows; ++y) {
    for (int x = 0; x < tile.cols; ++x) {
      const float height = std::min(fine(y, x)[0], 1.0F);
      if (height <= 0) continue;
      const float light = 1 + relief * fine(y, x)[1] * std::clamp(4 * (height - shore), 0.0F, 1.0F);
      const cv::Vec3f under = tile(y, x);
      const cv::Vec3f over = colours[cvRound(height * (colours.size() - 1))] * light;
      tile(y, x) = under + (over - under) * std::min(1.0F, height / shore);
    }
  }
}

}  // namespace

void paint_islands(Ground& ground, const cv::Mat1b& land, const Theme& theme, int seed) {
  if (theme.land.empty()) return;
  std::vector<cv::Vec3f> colours(256);
  for (std::size_t k = 0; k < colours.size(); ++k) colours[k] = ramp(theme.land, k / (colours.size() - 1.0F));
  for (int row = ground.tiles.y; row < ground.tiles.br().y; ++row) {
    for (int col = ground.tiles.x; col < ground.tiles.br().x; ++col) {
      if (land(row, col) == 0) continue;
      paint_island_tile(ground.pixels(ground.area_of(col, row)), heights(land, col, row, seed), colours);
    }
  }
}

}  // namespace mapsight::render
