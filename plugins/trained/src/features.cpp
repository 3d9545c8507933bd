#include "features.hpp"

#include <Eigen/Core>

#include "pool_kernel.hpp"

namespace mapsight::trained {
namespace {

static_assert(pool_weight == pool_features);
using Pool = Eigen::Array<float, measures, 1>;

}  // namespace

int feature_count(int side) { return (side / pool_size) * (side / pool_size) * pool_features + 4; }

void extract_features(const cv::Mat3b& patch, std::span<float> features) {
  const int side = patch.cols;
  const int grid = side / pool_size;
  Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor, most_side, most_side> luma(side, side);
  for (int y = 0; y < side; ++y) {
    const cv::Vec3b* row = patch[y];
    for (int x = 0; x < side; ++x) luma(y, x) = static_cast<float>(row[x][0] + 2 * row[x][1] + row[x][2]) / 4;
  }

  PoolGrid pools;
  pool_measures(patch, luma.data(), pools);
  const auto pool_at = [&](int i, int j) { return Eigen::Map<Pool>(pools[j][i].data()); };

  Pool mean = Pool::Zero();
  for (int j = 1; j <= grid; ++j) {
    for (int i = 1; i <= grid; ++i) mean += pool_at(i, j) /= float{pools[j][i][pool_weight]};
  }
  mean /= static_cast<float>(grid * grid);
  // In grey levels. The floors keep the noise of a blank cell from being stretched into a pattern.
  constexpr float gradient_floor = 2;
  constexpr float contrast_floor = 8;
  constexpr float colour_unit = 40;
  const float gradient = mean.head<directions>().sum() + gradient_floor;
  const float contrast = std::sqrt((luma - mean[lightness]).square().mean()) + contrast_floor;
  float* out = features.data();
  for (int j = 1; j <= grid; ++j) {
    for (int i = 1; i <= grid; ++i) {
      const Pool pool = pool_at(i, j);
      for (int d = 0; d < directions; ++d) *out++ = std::sqrt(pool[d] * (4 / gradient));
      *out++ = (pool[lightness] - mean[lightness]) / (2 * contrast);
      *out++ = pool[blueness] / colour_unit;
      *out++ = pool[redness] / colour_unit;
    }
  }
  std::ranges::copy(
      std::array{mean[lightness] / 64, mean[blueness] / colour_unit, mean[redness] / colour_unit, std::log(gradient)},
      out);
}

}  // namespace mapsight::trained
