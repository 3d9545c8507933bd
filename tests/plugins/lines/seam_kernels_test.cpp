#include "seams/seam_kernels.hpp"

#include <opencv2/core.hpp>

#include "support/targets.hpp"

namespace mapsight::lines {
namespace {

cv::Mat1b random_grey(int width, int height) {
  cv::Mat1b grey(height, width);
  cv::RNG(width).fill(grey, cv::RNG::UNIFORM, 0, 256);
  return grey;
}

TEST(SeamKernels, EveryTargetSumsAlongRaysAsScalarCodeDoes) {
  constexpr int width = 200;
  constexpr double spread = 1.0 / 256;
  const cv::Mat1b grey = random_grey(width, 3 * band_height);
  std::vector<std::int16_t> expected(width);
  for (int x = 0; x < width; ++x) {
    const int block = x < width - block_width ? x / block_width * block_width : width - block_width;
    const double slope = spread * (block + (block_width - width) / 2.0);
    for (int row = 0; row < band_height; ++row) {
      expected[x] += grey.data[(band_height + row) * width + x + cvFloor(slope * (row - 7.5) + 0.5)];
    }
  }
  test::on_every_target([&] {
    std::vector<std::int16_t> sums(width);
    sum_along_rays(grey, band_height, spread, sums.data());
    EXPECT_EQ(sums, expected);
  });
}

TEST(SeamKernels, EveryTargetSumsBlocksAsScalarCodeDoes) {
  constexpr int blocks = 5;
  const cv::Mat1b grey = random_grey(blocks * block_width + 7, 11);
  cv::Mat_<std::int16_t> expected(blocks, grey.rows);
  for (int block = 0; block < blocks; ++block) {
    for (int y = 0; y < grey.rows; ++y) {
      expected(block, y) = cvFloor(cv::sum(grey(cv::Rect(block * block_width, y, block_width, 1)))[0] / 2);
    }
  }
  test::on_every_target([&] {
    cv::Mat_<std::int16_t> sums(expected.size(), 0);
    sum_blocks(grey, sums);
    EXPECT_EQ(cv::norm(sums, expected), 0);
  });
}

TEST(SeamKernels, EveryTargetRespondsAsScalarCodeDoes) {
  constexpr int count = 1001;
  constexpr int softness = 48;
  cv::RNG random(7);
  std::vector<std::int16_t> padded(count + 28);
  for (std::size_t i = 0; i < padded.size(); ++i) padded[i] = 4080 - random.uniform(0, 1 + 4081 * i / padded.size());
  const std::int16_t* level = padded.data() + 14;

  std::vector<uchar> expected_response;
  std::vector<uchar> expected_clutter;
  for (const std::int16_t* at = level; at < level + count; ++at) {
    const int depth = std::min(std::max({at[-2], at[-3], at[-4]}), std::max({at[2], at[3], at[4]})) - at[0];
    int steps = 0;
    for (const auto& [near, far] : {std::pair(6, 8), {8, 11}, {11, 14}}) {
      steps += std::abs(at[near] - at[far]) + std::abs(at[-near] - at[-far]);
    }
    const int clutter = steps * (0x10000 / 6) >> 16;
    expected_response.push_back(depth > clutter ? 255 * (depth - clutter) / (depth + clutter + softness) : 0);
    expected_clutter.push_back(std::min(clutter / 4, 254));
  }
  test::on_every_target([&] {
    std::vector<uchar> response(count);
    std::vector<uchar> clutter(count);
    respond_to_lines(level, count, softness, response.data(), clutter.data());
    EXPECT_EQ(response, expected_response);
    EXPECT_EQ(clutter, expected_clutter);
  });
}

}  // namespace
}  // namespace mapsight::lines
