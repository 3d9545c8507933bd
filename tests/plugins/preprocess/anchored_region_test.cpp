#include "anchored_region.hpp"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

namespace mapsight::preprocess {
namespace {

const AnchoredBox corner_button{{1180, 1280}, {620, 720}, Anchor::end, Anchor::end};

cv::Mat3b lit_screen(int width, int height) { return cv::Mat3b(height, width, cv::Vec3b(200, 100, 50)); }

/// Where a region lies, with the first pixel spanning 0 to 1.
cv::Rect2d laid_out(const AnchoredBox& box, const cv::Mat& picture) {
  return lay_out({{"part", {box}}}, {1280, 720}, picture, {{}, picture.size()}).all.front().area +
         cv::Point2d(0.5, 0.5);
}

TEST(AnchoredRegion, KeepsToItsSideOnEveryShapeOfScreen) {
  EXPECT_EQ(laid_out(corner_button, lit_screen(640, 360)), cv::Rect2d(590, 310, 50, 50));
  EXPECT_EQ(laid_out(corner_button, lit_screen(1680, 720)), cv::Rect2d(1580, 620, 100, 100));
  EXPECT_EQ(laid_out(corner_button, lit_screen(1280, 960)), cv::Rect2d(1180, 860, 100, 100));
  EXPECT_EQ(laid_out({{0, 1280}, {0, 50}, Anchor::both}, lit_screen(1680, 720)), cv::Rect2d(0, 0, 1680, 50));
  EXPECT_EQ(laid_out({{600, 680}, {0, 50}, Anchor::middle}, lit_screen(1680, 720)), cv::Rect2d(800, 0, 80, 50));
}

TEST(AnchoredRegion, LiesInsideTheMargins) {
  const Regions placed = lay_out({{"part", {corner_button}}}, {1280, 720}, lit_screen(1280, 960), {0, 100, 1280, 720});
  ASSERT_EQ(placed.all.size(), 3);
  EXPECT_EQ(placed.all[0].area, cv::Rect2d(1179.5, 719.5, 100, 100));
  EXPECT_TRUE(placed.all[2].outside);
  EXPECT_EQ(placed.all[2].area, cv::Rect2d(-0.5, 819.5, 1280, 140));
}

TEST(AnchoredRegion, IsThereOnlyWhenItsColourIs) {
  const auto count = [](std::array<double, 3> colour, const cv::Mat& picture) {
    return lay_out({{"part", {corner_button, false, ColourTest{corner_button, colour}}}}, {1280, 720}, picture,
                   {{}, picture.size()})
        .all.size();
  };
  EXPECT_EQ(count({60, 90, 220}, lit_screen(1280, 720)), 1);
  EXPECT_EQ(count({220, 90, 60}, lit_screen(1280, 720)), 0);
  EXPECT_EQ(count({60, 90, 220}, lit_screen(1, 1)), 0);
}

}  // namespace
}  // namespace mapsight::preprocess
