#include "lattice/ray_kernels.hpp"

#include <numeric>
#include <opencv2/core.hpp>

#include "lattice/crossings.hpp"
#include "lattice/line_kernel.hpp"
#include "support/targets.hpp"

namespace mapsight::fit {
namespace {

TEST(RayKernels, EveryTargetSumsAsScalarCodeDoes) {
  cv::Mat1b responses(128, ray_block + 128);
  cv::RNG(3).fill(responses, cv::RNG::UNIFORM, 0, 256);
  std::vector<int> offsets;
  std::array<std::int16_t, ray_block> expected_sums{};
  for (int y = 0; y < responses.rows; ++y) {
    responses(y, y + 20) = 255;  // one full line, the greatest sum that there can be
    offsets.push_back(y * responses.cols + y);
    for (int x = 0; x < ray_block; ++x) expected_sums[x] += responses(y, y + x);
  }
  const int mean = std::accumulate(expected_sums.begin(), expected_sums.end(), 0) / ray_block;
  int expected_energy = 0;
  for (const int sum : expected_sums) {
    const int above = std::max(0, sum - mean) / 8;
    expected_energy += above * above;
  }

  test::on_every_target([&] {
    std::array<std::int16_t, ray_block> sums{};
    EXPECT_EQ(sum_rays(responses.data, offsets, sums), expected_energy);
    EXPECT_EQ(sums, expected_sums);
  });
}

TEST(RayKernels, EveryTargetResamplesAsScalarCodeDoes) {
  std::vector<uchar> from(300);
  cv::RNG(4).fill(from, cv::RNG::UNIFORM, 0, 256);
  constexpr int first = 0x1F000;
  for (const int step : {0x8001, 0x10000, 0x12D00, 0x20000}) {
    std::vector<uchar> expected;
    for (int place = first; place >> 16 < std::ssize(from); place += step) expected.push_back(from[place >> 16]);
    test::on_every_target([&] {
      std::vector<uchar> to(expected.size());
      resample(from, first, step, to);
      EXPECT_EQ(to, expected);
    });
  }
}

TEST(LineKernel, EveryTargetCountsAsScalarCodeDoes) {
  constexpr int count = 9;
  constexpr int length = 101;
  constexpr int margin = lines::Strips::margin;
  cv::RNG random(5);
  cv::Mat_<std::int16_t> padded(count, length + 2 * margin);
  lines::Strips strips{32, padded.colRange(margin, margin + length), cv::Mat1b(count, length),
                       cv::Mat1b(count, length)};
  random.fill(padded, cv::RNG::UNIFORM, 0, 200);
  random.fill(strips.response, cv::RNG::UNIFORM, 0, 90);
  random.fill(strips.clutter, cv::RNG::UNIFORM, 252, 256);
  LineCounts ranges(length);
  random.fill(ranges.first, cv::RNG::UNIFORM, 0, 4);
  random.fill(ranges.last, cv::RNG::UNIFORM, 3, count + 1);
  LineCounts expected = ranges;
  for (int y = 1; y + 1 < length; ++y) {
    for (int strip = ranges.first[y]; strip < ranges.last[y]; ++strip) {
      const std::int16_t* level = strips.level[strip] + y;
      const int depth = flank_level(level) - std::min({level[-1], level[0], level[1]});
      expected.in_sight[y] += static_cast<int>(strips.clutter(strip, y) != lines::Strips::ignored);
      expected.lined[y] +=
          static_cast<int>(cvRound(255 * response_near(strips.response[strip] + y)) >= 64 && depth >= 50);
    }
  }
  test::on_every_target([&] {
    LineCounts counts = ranges;
    count_lines(strips, 64, 50, counts);
    EXPECT_EQ(counts.in_sight, expected.in_sight);
    EXPECT_EQ(counts.lined, expected.lined);
  });
}

}  // namespace
}  // namespace mapsight::fit
