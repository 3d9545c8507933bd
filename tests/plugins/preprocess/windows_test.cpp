#include "covers/windows.hpp"

#include <opencv2/imgproc.hpp>

#include "covers/rectangle_set.hpp"
#include "covers/step_kernel.hpp"
#include "support/targets.hpp"

namespace mapsight::preprocess {
namespace {

TEST(RectangleSet, HoldsThePixelsOfThePictureThatAnyRectangleDoes) {
  const cv::Rect picture(0, 0, 30, 20);
  cv::RNG random(1);
  for (int count = 0; count < 20; ++count) {
    std::vector<cv::Rect> rectangles(count);
    for (cv::Rect& one : rectangles)
      one = {random.uniform(-8, 34), random.uniform(-8, 24), random.uniform(0, 14), random.uniform(0, 14)};
    const RectangleSet set(rectangles, picture.size());
    for (int i = 0; i < 34 * 24; ++i) {
      const cv::Point pixel(i % 34 - 2, i / 34 - 2);
      const bool in_any = std::ranges::any_of(rectangles, [&](const cv::Rect& one) { return one.contains(pixel); });
      ASSERT_EQ(set.contains(pixel), in_any && picture.contains(pixel)) << count << ' ' << pixel;
    }
  }
}

TEST(Windows, EveryTargetCountsTheSameSteps) {
  constexpr int count = 333;
  cv::Mat1b row(1, count + 8);
  cv::RNG random(1);
  for (int x = 0; x < row.cols; ++x) row(x) = (x / 9 % 2) * (x / 4) + random.uniform(0, 12);
  const uchar* first = row.data + 4;
  std::vector<uchar> expected;
  for (const uchar* at = first; at < first + count; ++at) {
    const int flat = std::min(std::abs(at[-2] - at[-4]), std::abs(at[2] - at[4]));
    expected.push_back(std::abs(at[-1] - at[1]) / 4 >= std::max(3, flat) ? 6 : 0);
  }
  ASSERT_GT(std::ranges::count(expected, 6), 20);
  test::on_every_target([&] {
    std::vector<uchar> runs(count, 5);
    count_steps(first, 1, count, runs.data());
    EXPECT_EQ(runs, expected);
  });
}

TEST(Windows, AreUprightAndLargerThanATile) {
  const auto found = [](const std::vector<cv::Point>& outline, const Regions& known = {}) {
    cv::Mat3b picture(720, 1280, cv::Vec3b(160, 90, 40));
    cv::fillConvexPoly(picture, outline, cv::Scalar::all(230), cv::LINE_AA);
    return find_windows(picture, {0, 0, 1280, 720}, known).size();
  };
  const std::vector<cv::Point> upright{{800, 200}, {1100, 200}, {1100, 400}, {800, 400}};
  EXPECT_EQ(found(upright), 1);
  EXPECT_EQ(found(upright, {{{"panel", {800, 200, 300, 200}}}}), 0);
  EXPECT_EQ(found({{800, 200}, {1100, 200}, {1146, 400}, {816, 400}}), 0) << "lit tiles";
  EXPECT_EQ(found({{800, 200}, {905, 200}, {905, 275}, {800, 275}}), 0) << "a speech bubble";
}

TEST(Windows, ATinyPictureHasNone) {
  for (const cv::Size size : {cv::Size(1, 1), {9, 900}, {5000, 9}, {30, 30}}) {
    cv::Mat3b picture(size);
    cv::RNG(1).fill(picture, cv::RNG::UNIFORM, 0, 256);
    EXPECT_TRUE(find_windows(picture, {{}, size}, {}).empty());
  }
}

}  // namespace
}  // namespace mapsight::preprocess
