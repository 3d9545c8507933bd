#include "features.hpp"

#include <Eigen/Core>
#include <numbers>
#include <utility>

namespace mapsight::trained {
namespace {

constexpr int directions = 8;
enum Measure : std::uint8_t { lightness = directions, blueness, redness, pool_weight, measures };
static_assert(pool_weight == pool_features);
using Pool = Eigen::Array<float, measures, 1>;

using Four = Eigen::Array4f;

/// A row of pools has a spare at each end, and the grid a spare row at each end, so that no weight needs a test.
constexpr int most_pools = most_side / pool_size + 2;

/// The pool before a pixel's centre, and the share of the pixel that goes to the next.
std::pair<int, float> pool_at(int pixel) {
  const int shifted = pixel + pool_size / 2;
  return {shifted / pool_size, (static_cast<float>(shifted % pool_size) + 0.5F) / pool_size};
}

/// The measures of one pixel. Its gradient is split between the axis and the diagonal on either side of it, which
/// needs no arctangent and no branch. The axes are right, left, down and up.
Pool measures_of(float x, float y, const Four& colour) {
  const Four xs = x * Four(1, -1, 1, -1);
  const Four ys = y * Four(1, 1, -1, -1);
  const Four along = x * Four(1, -1, 0, 0) + y * Four(0, 0, 1, -1);
  const Four aside = x * Four(0, 0, 1, 1) + y * Four(1, 1, 0, 0);
  Pool pixel;
  pixel.segment<4>(0) = (along - aside.abs()).max(0);
  pixel.segment<4>(4) = std::numbers::sqrt2_v<float> * xs.min(ys).max(0);
  pixel.segment<4>(lightness) = colour;
  return pixel;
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
    const cv::Vec3b* row = patch[y];
    const float* here = &luma(y, 0);
    const float* above = &luma(std::max(y - 1, 0), 0);
    const float* below = &luma(std::min(y + 1, side - 1), 0);
    std::array<Four, most_side> colours;
    for (int x = 0; x < side; ++x) colours[x] = {here[x], row[x][0] - here[x], row[x][2] - here[x], 1};
    Pool next = Pool::Zero();
    for (int i = 0, x = 0; i <= grid; ++i) {
      Pool pool = std::exchange(next, Pool::Zero());
      for (const int end = std::min(side, i * pool_size + pool_size / 2); x < end; ++x) {
        const Pool pixel =
            measures_of(here[std::min(x + 1, side - 1)] - here[std::max(x - 1, 0)], below[x] - above[x], colours[x]);
        const float share = pool_at(x).second;
        pool += pixel * (1 - share);
        next += pixel * share;
      }
      line[i] = pool;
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
