#include <opencv2/imgproc.hpp>

#include "capture/curve_kernel.hpp"
#include "capture/reduce.hpp"
#include "capture/run_kernel.hpp"
#include "support/targets.hpp"

namespace mapsight::preprocess {
namespace {

TEST(Curves, EveryTargetLooksUpAsOpenCvDoes) {
  constexpr int count = 3 * 256 + 5;
  cv::Mat3b table(1, 256);
  cv::RNG(1).fill(table, cv::RNG::UNIFORM, 0, 256);
  Curves curves{};
  cv::Mat3b row(1, count);
  for (int x = 0; x < count; ++x) {
    row(x) = {static_cast<uchar>(x), static_cast<uchar>(3 * x), static_cast<uchar>(7 * x)};
    for (int c = 0; c < 3; ++c) curves[c][x % 256] = table(x % 256)[c];
  }
  cv::Mat3b expected;
  cv::LUT(row, table, expected);
  test::on_every_target([&] {
    cv::Mat3b found(1, count);
    apply_curves(curves, row.data, count, found.data);
    EXPECT_EQ(cv::norm(found, expected, cv::NORM_INF), 0);
  });
}

TEST(Reduce, EveryTargetAveragesAsScalarCodeDoes) {
  constexpr int count = 41;
  const auto mean = [](int a, int b) { return (a + b + 1) / 2; };
  for (const int factor : {2, 3, 4, 7}) {
    cv::Mat1b rows(2, 3 * ((count - 1) * factor + 2));
    cv::RNG(factor).fill(rows, cv::RNG::UNIFORM, 0, 256);
    std::vector<uchar> expected;
    for (int i = 0; i < 3 * count; ++i) {
      const int from = i / 3 * 3 * factor + i % 3;
      expected.push_back(mean(mean(rows(0, from), rows(1, from)), mean(rows(0, from + 3), rows(1, from + 3))));
    }
    test::on_every_target([&] {
      std::vector<uchar> bgr(expected.size());
      average_squares(rows[0], rows.step[0], factor, count, bgr.data());
      EXPECT_EQ(bgr, expected);
    });
  }
}

TEST(Reduce, KeepsTrackOfWhereAPixelWas) {
  for (const int factor : {2, 3, 4}) {
    cv::Mat3b picture(100 * factor + 1, 150 * factor + 1, cv::Vec3b());
    picture(cv::Rect(70, 50, 61, 61)) = cv::Vec3b::all(255);
    cv::GaussianBlur(picture, picture, {}, 4);
    Capture capture{.image = {picture}, .screen = cv::Rect({}, picture.size())};
    reduce(capture, 100);
    const Image reduced = capture.reduced.value_or(Image{});
    ASSERT_EQ(reduced.pixels.size(), cv::Size(150, 100));
    EXPECT_EQ(reduced_area(reduced, capture.screen), cv::Rect(0, 0, 150, 100));
    cv::Mat blue;
    cv::extractChannel(reduced.pixels, blue, 0);
    const cv::Moments blob = cv::moments(blue);
    EXPECT_LT(cv::norm(reduced.placement.to_input(cv::Point2d(blob.m10, blob.m01) / blob.m00) - cv::Point2d(100, 80)),
              0.1);
  }
}

TEST(Reduce, LeavesAScreenThatIsUnderTwiceTheHeight) {
  Capture capture{.image = {cv::Mat3b(400, 600)}, .screen = {0, 0, 350, 199}};
  reduce(capture, 100);
  EXPECT_FALSE(capture.reduced);
}

TEST(StepRuns, EveryTargetReportsTheLongOnesAsTheyEnd) {
  cv::Mat3b picture(8, 100, cv::Vec3b());
  picture(cv::Rect(10, 0, 88, 5)) = cv::Vec3b::all(5);
  picture(cv::Rect(40, 5, 10, 2)) = cv::Vec3b::all(90);  // too short
  const std::vector<cv::Vec3i> expected{{5, 9, 5}, {5, 10, 5}, {5, 97, -5}, {5, 98, -5}};
  test::on_every_target([&] {
    std::vector<std::int16_t> runs(picture.cols);
    std::vector<cv::Vec3i> ended;
    for (int y = 0; y < picture.rows; ++y) {
      for (const auto [x, rows] : lengthen_runs(picture.ptr(y), 15, 3, runs)) ended.emplace_back(y, x, rows);
    }
    EXPECT_EQ(ended, expected);
  });
}

}  // namespace
}  // namespace mapsight::preprocess
