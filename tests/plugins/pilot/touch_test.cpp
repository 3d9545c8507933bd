#include "play/touch.hpp"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

namespace mapsight::pilot {
namespace {

const cv::Rect2d whole_screen(0, 0, 1280, 720);
const Regions some_hud{{{"side", {0, 0, 123, 720}}, {"buttons", {740, 628, 540, 92}}, {"tab", {1180, 404, 100, 178}}}};

TEST(FitSwipe, KeepsAShortSwipeWholeAndInTheMiddle) {
  const Swipe swipe = fit_swipe({200, -100}, 30, whole_screen, some_hud).value();
  EXPECT_EQ(swipe.from, cv::Point(540, 410));
  EXPECT_EQ(swipe.to, cv::Point(740, 310));
}

TEST(FitSwipe, KeepsTheDirectionAndBothEndsFreeOnAnyScreen) {
  cv::RNG random(1);
  for (int i = 0; i < 300; ++i) {
    const cv::Rect2d screen = i % 2 == 0 ? whole_screen : cv::Rect2d(300, 100, 640, 360);  // a window on a desktop
    const cv::Point2d way(random.uniform(-3000.0, 3000.0), random.uniform(-2000.0, 2000.0));
    const Swipe swipe = fit_swipe(way, 30, screen, some_hud).value();
    for (const cv::Point2d end : {swipe.from, swipe.to}) {
      EXPECT_TRUE(screen.contains(end)) << way;
      for (const Region& part : some_hud.all) EXPECT_FALSE(part.area.contains(end)) << way;
    }
    const cv::Point2d made = swipe.to - swipe.from;
    EXPECT_GT(made.dot(way) / cv::norm(made) / cv::norm(way), 0.999) << way;
    EXPECT_LE(cv::norm(made), cv::norm(way) + 2);
    EXPECT_GE(cv::norm(made), std::min(cv::norm(way) - 2, 0.6 * screen.height));
  }
}

TEST(FitSwipe, GivesNoneWhereTheHudCoversAll) {
  EXPECT_FALSE(fit_swipe({200, 0}, 30, whole_screen, {{{"dialog", whole_screen}}}));
}

}  // namespace
}  // namespace mapsight::pilot
