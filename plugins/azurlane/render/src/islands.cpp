#include <opencv2/imgproc.hpp>

#include "ground.hpp"
#include "texture.hpp"

namespace mapsight::render {
namespace {

constexpr int samples = 40;  // of the height, along a tile's side

/// 1 at a land tile's centre and between land tiles, falling to 0 at the sea, with rounded corners.
float inland(const cv::Mat1b& land, float i, float j) {
  const auto is_sea = [&](int col, int row) {
    return !cv::Rect({}, land.size()).contains(cv::Point(col, row)) || land(row, col) == 0;
  };
  const cv::Point cell(cvFloor(i), cvFloor(j));
  const cv::Point2f offset(2 * (i - cell.x) - 1, 2 * (j - cell.y) - 1);  // from its centre, -1 to 1
  const cv::Point next = cell + cv::Point(offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1);
  const float across = is_sea(next.x, cell.y) ? offset.x : 0;
  const float down = is_sea(cell.x, next.y) ? offset.y : 0;
  if (is_sea(cell.x, cell.y)) return 0;
  if (across != 0 || down != 0 || !is_sea(next.x, next.y)) return 1 - std::hypot(across, down);
  return std::min(1.0F, std::hypot(1 - std::abs(offset.x), 1 - std::abs(offset.y)));  // in the crook of a bay
}

/// The height over a land tile, with one more sample on each side: 0 where the shallows start, about 1 at the peaks.
/// Noise only wears the coast back, so an island keeps to its own tiles.
cv::Mat1f heights(const cv::Mat1b& land, int col, int row, int seed) {
  cv::Mat1f height(samples + 2, samples + 2);
  for (int y = 0; y < height.rows; ++y) {
    for (int x = 0; x < height.cols; ++x) {
      const float i = col + (x - 0.5F) / samples;
      const float j = row + (y - 0.5F) / samples;
      const float wear = std::max(0.0F, 0.09F + 0.2F * noise(1.9F * i, 1.9F * j, seed + 300U, 2));
      const float rise = inland(land, i, j) - wear;
      height(y, x) = rise * (1.3F - 0.44F * rise) * (1 + 0.42F * rise * noise(2.6F * i, 2.6F * j, seed + 200U, 4));
    }
  }
  return height;
}

void paint_island_tile(cv::Mat3b tile, const cv::Mat1f& coarse, const std::vector<cv::Vec3f>& colours) {
  constexpr float shore = 0.24F;  // the height at which the sea no longer shows through
  constexpr float relief = 3.2F;  // brightness for each unit of height gained over a sample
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
