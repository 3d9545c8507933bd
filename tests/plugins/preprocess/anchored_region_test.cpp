#include "anchored_region.hpp"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

#include "screen.hpp"

namespace mapsight::preprocess {
namespace {

const AnchoredBox corner_button{{1180, 1280}, {620, 720}, Anchor::end, Anchor::end};

cv::Mat3b lit_screen(int width, int height) { return cv::Mat3b(height, width, cv::Vec3b(200, 100, 50)); }

/// Where a region lies, with the first pixel spanning 0 to 1.
cv::Rect2d laid_out(const AnchoredBox& box, const cv::Mat& picture) {
  return lay_out({{"part", {box}}}, {1280, 720}, picture).all.front().area + cv::Point2d(0.5, 0.5);
}

TEST(AnchoredRegion, KeepsToItsSideOnEveryShapeOfScreen) {
  EXPECT_EQ(laid_out(corner_button, lit_screen(640, 360)), cv::Rect2d(590, 310, 50, 50));
  EXPECT_EQ(laid_out(corner_button, lit_screen(1680, 720)), cv::Rect2d(1580, 620, 100, 100));
  EXPECT_EQ(laid_out(corner_button, lit_screen(1280, 960)), cv::Rect2d(1180, 860, 100, 100));
  EXPECT_EQ(laid_out({{0, 1280}, {0, 50}, Anchor::both}, lit_screen(1680, 720)), cv::Rect2d(0, 0, 1680, 50));
  EXPECT_EQ(laid_out({{600, 680}, {0, 50}, Anchor::middle}, lit_screen(1680, 720)), cv::Rect2d(800, 0, 80, 50));
}

TEST(AnchoredRegion, LiesInsideBlackBars) {
  cv::Mat boxed;
  cv::copyMakeBorder(lit_screen(1280, 720), boxed, 120, 120, 0, 0, cv::BORDER_CONSTANT);
  EXPECT_EQ(laid_out(corner_button, boxed), cv::Rect2d(1180, 740, 100, 100));
  const Regions bars = lay_out({}, {1280, 720}, boxed);
  ASSERT_EQ(bars.all.size(), 2);
  EXPECT_TRUE(bars.all[1].outside);
  EXPECT_EQ(bars.all[1].area, cv::Rect2d(-0.5, 839.5, 1280, 120));
}

TEST(AnchoredRegion, BlackOnOneSideIsABarOnlyOnALongPhone) {
  cv::Mat3b picture = lit_screen(1280, 720);
  picture.colRange(0, 123) = cv::Vec3b();
  EXPECT_EQ(inside_bars(picture), cv::Rect(0, 0, 1280, 720));
  cv::Mat3b phone = lit_screen(1560, 720);
  phone.colRange(1506, 1560) = cv::Vec3b();
  EXPECT_EQ(inside_bars(phone), cv::Rect(0, 0, 1506, 720));
}

TEST(AnchoredRegion, IsThereOnlyWhenItsColourIs) {
  const auto count = [](std::array<double, 3> colour, const cv::Mat& picture) {
    return lay_out({{"part", {corner_button, false, ColourTest{corner_button, colour}}}}, {1280, 720}, picture)
        .all.size();
  };
  EXPECT_EQ(count({60, 90, 220}, lit_screen(1280, 720)), 1);
  EXPECT_EQ(count({220, 90, 60}, lit_screen(1280, 720)), 0);
  EXPECT_EQ(count({60, 90, 220}, lit_screen(1, 1)), 0);
}

TEST(Screen, CountsRepeatedRowsAtTheBottom) {
  cv::Mat3b picture(100, 60);
  cv::RNG(1).fill(picture, cv::RNG::UNIFORM, 0, 256);
  EXPECT_EQ(missing_rows(picture), 0);
  for (int y = 71; y < picture.rows; ++y) picture.row(70).copyTo(picture.row(y));
  EXPECT_EQ(missing_rows(picture), 30);
}

}  // namespace
}  // namespace mapsight::preprocess
