#include "margins/screen.hpp"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "support/perturb.hpp"

namespace mapsight::preprocess {
namespace {

const ScreenOptions painted_hud{.painted = {0.171, 0, 0.077, 0}};

/// Soft patches of colour.
cv::Mat3b game_screen(cv::Size size = {1280, 720}) {
  cv::Mat3b patches(9, 16);
  cv::RNG(1).fill(patches, cv::RNG::UNIFORM, 40, 220);
  cv::resize(patches, patches, size);
  return patches;
}

cv::Mat3b placed_on(const cv::Mat3b& screen, cv::Size size, cv::Point at, const cv::Vec3b& colour) {
  cv::Mat3b picture(size, colour);
  screen.copyTo(picture(cv::Rect(at, screen.size())));
  return picture;
}

TEST(Screen, LiesWithinMarginsOfAnyColourAndWidth) {
  const std::vector<std::pair<cv::Size, cv::Point>> layouts{
      {{1600, 720}, {160, 0}},    {{1280, 800}, {0, 40}},    {{1280, 2280}, {0, 780}}, {{1280, 2280}, {0, 0}},
      {{2560, 1440}, {640, 360}}, {{1920, 1080}, {37, 301}}, {{1920, 1080}, {0, 0}},   {{1920, 1080}, {640, 360}}};
  for (const cv::Vec3b& colour :
       {cv::Vec3b(), {16, 16, 16}, {32, 32, 32}, {120, 80, 30}, {128, 128, 128}, {255, 255, 255}}) {
    for (const auto& [size, at] : layouts) {
      EXPECT_EQ(find_screen(placed_on(game_screen(), size, at, colour), painted_hud), cv::Rect(at, cv::Size(1280, 720)))
          << colour;
    }
  }
}

TEST(Screen, IsFoundThroughNoiseAndJpeg) {
  const Image picture{placed_on(game_screen(), {1606, 902}, {163, 91}, {240, 240, 240})};
  for (const test::Perturbation kind : {test::Perturbation::jpeg, test::Perturbation::noise}) {
    const cv::Rect found = find_screen(test::perturb(picture, kind, 1).pixels, painted_hud);
    EXPECT_LE(cv::norm(found.tl() - cv::Point(163, 91)), 2) << found;
    EXPECT_LE(cv::norm(found.br() - cv::Point(1443, 811)), 2) << found;
  }
}

TEST(Screen, LiesWithinBarsInAWindowOnADesktop) {
  const cv::Mat3b window = placed_on(game_screen(), {1280, 960}, {0, 120}, {});
  EXPECT_EQ(find_screen(placed_on(window, {1920, 1080}, {100, 50}, {120, 80, 30}), painted_hud),
            cv::Rect(100, 170, 1280, 720));
}

TEST(Screen, APaintedHudIsNoMarginButANotchIs) {
  cv::Mat3b picture = game_screen();
  picture.colRange(0, 123) = cv::Vec3b();
  picture.rowRange(0, 55) = cv::Vec3b();
  EXPECT_EQ(find_screen(picture, painted_hud), cv::Rect(0, 0, 1280, 720));
  EXPECT_EQ(find_screen(placed_on(picture, {1600, 900}, {160, 90}, {}), painted_hud), cv::Rect(160, 90, 1280, 720));
  EXPECT_EQ(find_screen(placed_on(game_screen({1506, 720}), {1560, 720}, {54, 0}, {}), painted_hud),
            cv::Rect(54, 0, 1506, 720));
}

TEST(Screen, APlainBackdropIsNoMargin) {
  cv::Mat3b picture(720, 1280, cv::Vec3b(70, 50, 40));
  cv::ellipse(picture, {600, 340}, {400, 250}, 0, 0, 360, {220, 160, 40}, cv::FILLED);
  EXPECT_EQ(find_screen(picture, painted_hud), cv::Rect(0, 0, 1280, 720));
  const cv::Mat3b one_row = placed_on(game_screen({900, 100}), {1280, 720}, {190, 310}, {70, 50, 40});
  EXPECT_EQ(find_screen(one_row, painted_hud), cv::Rect(0, 0, 1280, 720));
}

TEST(Screen, IsAllOfABlankOrTinyPicture) {
  for (const cv::Size size : {cv::Size(1, 1), {2, 900}, {5000, 3}, {65, 65}, {1280, 720}}) {
    EXPECT_EQ(find_screen(cv::Mat1b(size, uchar{128}), {}), cv::Rect({}, size));
  }
}

}  // namespace
}  // namespace mapsight::preprocess
