#include <gtest/gtest.h>

#include "ground_frame.hpp"
#include "patches.hpp"
#include "scene.hpp"
#include "shadow.hpp"
#include "support/targets.hpp"
#include "swatch.hpp"

namespace mapsight::classify {
namespace {

TEST(ColourRange, AgreesWithOpenCvsHsv) {
  const cv::Mat3b colours = clutter({64, 64}, 3);
  cv::Mat3f hsv;
  cv::cvtColor(cv::Mat3f(colours) / 255, hsv, cv::COLOR_BGR2HSV);
  const ColourRange wrapping{.hue = {300.01, 40.01}, .saturation = {0.2001, 0.7001}, .value = {0.301, 0.801}};
  int held = 0;
  for (int i = 0; i < static_cast<int>(colours.total()); ++i) {
    const cv::Vec3f& one = hsv(i);
    const bool expected =
        (one[0] > 300.01 || one[0] < 40.01) && one[1] > 0.2001 && one[1] < 0.7001 && one[2] > 0.301 && one[2] < 0.801;
    Swatch swatch;
    swatch.add(colours(i));
    ASSERT_EQ(swatch.count_within(wrapping) == 1, expected) << one;
    held += expected ? 1 : 0;
  }
  EXPECT_GT(held, 100);
}

TEST(Patches, EveryTargetCountsAsScalarCodeDoes) {
  const cv::Mat3b picture = clutter({90, 70}, 5);
  const ColourRange warm{.hue = {320, 100}, .saturation = {0.1, 0.9}};
  constexpr int reach = 2;
  const auto light = [&](int x, int y) { return primary_sum(picture.ptr(y, x)); };
  cv::RNG random(6);
  for (int trial = 0; trial < 50; ++trial) {
    const cv::Rect2d area(random.uniform(-20.0, 70.0), random.uniform(-20.0, 50.0), 40, 30);
    const int contrast = random.uniform(1, 40);
    int edges = 0;
    for (const int y : spread_over<8>(area.y, area.height)) {
      for (const int x : spread_over<8>(area.x, area.width)) {
        if (!holds(picture, {x - reach, y - reach}) || !holds(picture, {x + reach, y + reach})) continue;
        edges += static_cast<int>(std::abs(light(x + reach, y) - light(x - reach, y)) >= 3 * contrast ||
                                  std::abs(light(x, y + reach) - light(x, y - reach)) >= 3 * contrast);
      }
    }
    int warm_pixels = 0;
    visit_lattice<6>(picture, area, 0, [&](const cv::Vec3b& bgr) {
      Swatch alone;
      alone.add(bgr);
      warm_pixels += alone.count_within(warm);
    });
    test::on_every_target([&] {
      EXPECT_EQ(edge_share(picture, area, reach, contrast), edges / 64.0);
      EXPECT_EQ(colour_share(picture, area, warm), warm_pixels / 36.0);
    });
  }
}

TEST(Patches, SharesCountNothingOutsideThePicture) {
  const cv::Mat3b red(60, 60, cv::Vec3b{0, 0, 255});
  const cv::Rect2d half_out{-30.5, -0.5, 60, 60};
  EXPECT_DOUBLE_EQ(colour_share(red, half_out, {.hue = {350, 10}}), 0.5);
  EXPECT_DOUBLE_EQ(colour_share(red, half_out, {.hue = {10, 350}}), 0);
  EXPECT_DOUBLE_EQ(unseen_share(red, {}, half_out), 0.5);
  EXPECT_DOUBLE_EQ(unseen_share(red, {{{"bar", {0, 0, 60, 30}}}}, half_out), 0.75);
  EXPECT_DOUBLE_EQ(edge_share(red, half_out, 2, 1), 0);

  cv::Mat3b stripes(64, 64, cv::Vec3b{0, 0, 0});
  for (int x = 0; x < 32; x += 8) stripes.colRange(x, x + 4) = cv::Vec3b{30, 30, 30};
  EXPECT_DOUBLE_EQ(edge_share(stripes, {0, 0, 64, 64}, 2, 30), 0.5);
  EXPECT_DOUBLE_EQ(edge_share(stripes, {0, 0, 64, 64}, 2, 31), 0);
}

double red_frame_share(const cv::Scalar& ground, const cv::Scalar& line) {
  Cells cells = open_sea(3, 3);
  cells.image.pixels = ground;
  cv::rectangle(cells.image.pixels, cv::Rect{132, 132, 121, 121}, line, 3);
  return frame_share(cells.image.pixels, cells.lattice.homography, *cells.find(1, 1), {});
}

TEST(GroundFrame, ARedLineIsFoundOnBlueAndOnRed) {
  EXPECT_EQ(red_frame_share(scene_sea, {60, 40, 240}), 1);
  EXPECT_EQ(red_frame_share({80, 90, 200}, {60, 60, 220}), 1);
}

TEST(GroundFrame, FaintRedLightOnTurquoiseIsFoundThoughItIsNotRed) {
  EXPECT_EQ(red_frame_share({220, 200, 60}, {220, 200, 130}), 1);
  EXPECT_EQ(red_frame_share({220, 200, 60}, {240, 235, 130}), 0);  // foam
}

TEST(GroundFrame, ATintADarkSeamOrAPaleRimIsNoFrame) {
  EXPECT_EQ(red_frame_share({60, 40, 240}, {60, 40, 240}), 0);
  EXPECT_EQ(red_frame_share(scene_sea, {40, 25, 15}), 0);
  EXPECT_EQ(red_frame_share(scene_sea, {230, 220, 220}), 0);
}

TEST(Shadow, IsSoftWhereADarkHullIsHard) {
  Cells cells = open_sea(1, 1);
  cv::Mat& picture = cells.image.pixels;
  const cv::Rect2d area{14, 36, 100, 56};
  EXPECT_EQ(shadow_share(picture, area), 0);
  cv::ellipse(picture, {64, 64}, {32, 18}, 0, 0, 360, scene_sea / 2, cv::FILLED);
  EXPECT_EQ(shadow_share(picture, area), 0);
  cv::GaussianBlur(picture, picture, {}, 8);
  EXPECT_GT(shadow_share(picture, area), 0.8);
}

}  // namespace
}  // namespace mapsight::classify
