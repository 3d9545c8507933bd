#include <gtest/gtest.h>

#include <mapsight/errors.hpp>
#include <opencv2/imgproc.hpp>

#include "filters.hpp"

namespace mapsight::preprocess {
namespace {

TEST(WorkingSize, HoldsTheReferenceScreen) {
  const auto scaled = [](int width, int height) {
    return scale_to_hold({cv::Mat1b(height, width, uchar{0})}, {1280, 720}).pixels.size();
  };
  EXPECT_EQ(scaled(640, 360), cv::Size(1280, 720));
  EXPECT_EQ(scaled(2400, 1080), cv::Size(1600, 720));
  EXPECT_EQ(scaled(2048, 1536), cv::Size(1280, 960));
  EXPECT_EQ(scaled(1, 1), cv::Size(1280, 1280));
  EXPECT_THROW(scaled(1, 5000), NoResult);
}

TEST(WorkingSize, KeepsTrackOfWhereAPixelWas) {
  for (const cv::Size size : {cv::Size(864, 486), cv::Size(1334, 750), cv::Size(3841, 2161)}) {
    cv::Mat1b picture(size, 0);
    picture(cv::Rect(480, 280, 41, 41)) = 255;
    const Image working = trim(scale_to_hold({picture}, {1280, 720}), {.left = 123, .top = 55});
    const cv::Moments blob = cv::moments(working.pixels);
    const cv::Point2d centre = working.placement.to_input(cv::Point2d(blob.m10, blob.m01) / blob.m00);
    EXPECT_LT(cv::norm(centre - cv::Point2d(500, 300)), 0.2) << size;
  }
}

TEST(WorkingSize, RefusesMarginsThatLeaveNothing) {
  EXPECT_THROW(trim({cv::Mat1b(10, 10)}, {.left = 6, .right = 4}), NoResult);
}

TEST(Lightness, IsHalfOfMaxPlusMinRoundedDown) {
  cv::Mat3b padded(9, 120);
  cv::RNG(1).fill(padded, cv::RNG::UNIFORM, 0, 256);
  const cv::Mat3b picture = padded.colRange(3, 104);
  const cv::Mat1b grey = lightness(picture);
  for (int y = 0; y < picture.rows; ++y) {
    for (int x = 0; x < picture.cols; ++x) {
      const auto [low, high] = std::ranges::minmax(picture(y, x).val);
      ASSERT_EQ(grey(y, x), (low + high) / 2);
    }
  }
}

TEST(Cover, BlacksOutRegionsOfTheInputOnACopy) {
  const Image half{cv::Mat1b(10, 10, 255), {{2, 2}, {10.5, 0.5}}};
  const Image covered = cover(half, {{{"bar", {-0.5, -0.5, 16, 4}}, {"elsewhere", {100, 100, 5, 5}}}});
  EXPECT_EQ(cv::boundingRect(covered.pixels == 0), cv::Rect(0, 0, 3, 2));
  EXPECT_EQ(cv::countNonZero(half.pixels), 100);
}

}  // namespace
}  // namespace mapsight::preprocess
