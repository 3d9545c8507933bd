#include "lattice/ray_kernels.hpp"

#include <opencv2/core.hpp>

#include "support/targets.hpp"

namespace mapsight::fit {
namespace {

TEST(RayKernels, EveryTargetAgreesWithTheScalarResult) {
  constexpr int blocks = 3;
  constexpr int width = blocks * ray_block;
  cv::Mat1b responses(128, width + 128);
  cv::RNG(3).fill(responses, cv::RNG::UNIFORM, 0, 256);
  std::vector<const uchar*> rows;
  std::vector<std::int16_t> expected_sums(width);
  for (int y = 0; y < responses.rows; ++y) {
    responses(y, y + 40) = 255;  // one full line, the greatest sum that there can be
    rows.push_back(responses[y] + y);
    for (int x = 0; x < width; ++x) expected_sums[x] += rows.back()[x];
  }
  std::vector<std::int32_t> expected_energies(blocks);
  for (int block = 0; block < blocks; ++block) {
    const auto values = std::span(expected_sums).subspan(block * ray_block, ray_block);
    int sum = 0;
    for (const int value : values) sum += value;
    for (const int value : values) {
      const int above = std::max(0, value - sum / ray_block) / 8;
      expected_energies[block] += above * above;
    }
  }

  test::on_every_target([&] {
    std::vector<std::int16_t> sums(width);
    std::vector<std::int32_t> energies(blocks);
    add_rows(rows, blocks, sums.data());
    peak_energies(sums.data(), blocks, energies.data());
    EXPECT_EQ(sums, expected_sums);
    EXPECT_EQ(energies, expected_energies);
  });
}

}  // namespace
}  // namespace mapsight::fit
