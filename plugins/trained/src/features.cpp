#include "features.hpp"

#include <Eigen/Core>
#include <numbers>

namespace mapsight::trained {
namespace {

constexpr int directions = 8;
enum Measure : std::uint8_t { lightness = directions, blueness, redness, pool_weight, measures };
static_assert(pool_weight == pool_features);
using Pool = Eigen::Array<float, measures, 1>;

/// A row of pools has a spare at each end, and the grid a spare row at each end, so that no weight needs a test.
constexpr int most_pools = most_side / pool_size + 2;

/// The pool before a pixel's centre, and the share of the pixel that goes to the next.
std::pair<int, float> pool_at(int pixel) {
  const int shifted = pixel + pool_size / 2;
  return {shifted / pool_size, (static_cast<float>(shifted % pool_size) + 0.5F) / pool_size};
}

/// Splits a gradient between the axis and the diagonal on either side of it, which needs no arctangent.
void add_gradient(float x, float y, float next_share, Pool* pools) {
  const float across = std::abs(x);
  const float down = std::abs(y);
  const int leftwards = static_cast<int>(x < 0);
  const int upwards = static_cast<int>(y < 0);
  const int steep = static_cast<int>(down > across);
  const int axis = leftwards + steep * (2 + upwards - leftwards);
  const int diagonal = 4 + leftwards + 2 * upwards;
  const float straight = std::abs(across - down);
  const float slanted = std::numbers::sqrt2_v<float> * std::min(across, down);
  pools[0][axis] += straight * (1 - next_share);
  pools[1][axis] += straight * next_share;
  pools[0][diagonal] += slanted * (1 - next_share);
  pools[1][diagonal] += slanted * next_share;
}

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

  std::array<std::array<Pool, most_pools>, most_pools> pools;
  for (int j = 0; j < grid + 2; ++j) std::fill_n(pools[j].begin(), grid + 2, Pool::Zero());
  for (int y = 0; y < side; ++y) {
    std::array<Pool, most_pools> line;
    std::fill_n(line.begin(), grid + 2, Pool::Zero());
    const cv::Vec3b* row = patch[y];
    for (int x = 0; x < side; ++x) {
      const auto [i, share] = pool_at(x);
      add_gradient(luma(y, std::min(x + 1, side - 1)) - luma(y, std::max(x - 1, 0)),
                   luma(std::min(y + 1, side - 1), x) - luma(std::max(y - 1, 0), x), share, &line[i]);
      const float here = luma(y, x);
      const Eigen::Array4f colour(here, static_cast<float>(row[x][0]) - here, static_cast<float>(row[x][2]) - here, 1);
      line[i].tail<4>() += colour * (1 - share);
      line[i + 1].tail<4>() += colour * share;
    }
    const auto [j, share] = pool_at(y);
    for (int i = 1; i <= grid; ++i) {
      pools[j][i] += line[i] * (1 - share);
      pools[j + 1][i] += line[i] * share;
    }
  }

  Pool mean = Pool::Zero();
  for (int j = 1; j <= grid; ++j) {
    for (int i = 1; i <= grid; ++i) mean += pools[j][i] /= float{pools[j][i][pool_weight]};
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
      const Pool& pool = pools[j][i];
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
