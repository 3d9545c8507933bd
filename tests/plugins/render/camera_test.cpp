#include "camera.hpp"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

namespace mapsight::render {
namespace {

TEST(Camera, FollowsTheGamesEquations) {
  const Viewpoint camera{.centre = {3, 2}, .vanishing_x = 6};
  const double vx = 646;
  const double vy = -1682;
  const double depth = 360 - vy;
  for (const cv::Point2d& corner : {cv::Point2d(0, 0), cv::Point2d(8, 1), cv::Point2d(2, 5)}) {
    const double y = vy + depth * depth / (depth - 91.25 * (corner.y - 2));
    const double x = vx + 128.9 * (corner.x - 3) * (y - vy) / depth;
    const cv::Point2d pixel = project(homography(camera, {1280, 720}), corner);
    EXPECT_LT(cv::norm(pixel - cv::Point2d(x - 0.5, y - 0.5)), 1e-9) << corner;
  }
}

TEST(Camera, TopDownHasNoVanishingPoint) {
  const cv::Matx33d h = homography({.pitch = {80, 80}, .vanishing_y = std::nullopt}, {1280, 720});
  EXPECT_FALSE(vanishing_point(h));
  EXPECT_DOUBLE_EQ(half_width(h, {2, -3}), 40);
  EXPECT_EQ(tiles_in_sight(h, {1279, 719}), cv::Rect(-8, -5, 16, 10));
}

TEST(Camera, ScalesWithTheHeightAlone) {
  EXPECT_NEAR(half_width(homography({}, {2560, 1440}), {}), 128.9, 1e-9);
  EXPECT_NEAR(half_width(homography({}, {1680, 720}), {}), 128.9 / 2, 1e-9);
}

}  // namespace
}  // namespace mapsight::render
