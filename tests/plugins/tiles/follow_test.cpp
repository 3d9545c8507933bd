#include <gmock/gmock.h>

#include "drawn_map.hpp"
#include "follow/mosaic.hpp"
#include "follow/stitch.hpp"

namespace mapsight::tiles {
namespace {

const cv::Size screen(480, 360);

/// With a HUD that stays put, a hero in the middle, and a sprite that crosses the screen.
cv::Mat3b played_shot(const DrawnMap& map, cv::Point camera, int frame) {
  cv::Mat3b picture = map.shot(screen, camera);
  picture(cv::Rect(0, 0, screen.width, 70)) = cv::Vec3b(30, 30, 30);
  cv::putText(picture, "HP 12 MP 40 Gold 310", {8, 50}, cv::FONT_HERSHEY_PLAIN, 2.4, {255, 255, 255}, 3);
  cv::circle(picture, cv::Point(screen) / 2, 14, {0, 0, 255}, -1);
  cv::rectangle(picture, cv::Rect(frame * 17 % 400, 250, 50, 60), {255, 0, 255}, 9);
  return picture;
}

/// What a reader that makes no mistake sees.
View true_view(const DrawnMap& map, Tiling tiling, cv::Point camera) {
  tiling.origin -= cv::Point2d(camera);
  const cv::Point first = cv::Point(tiling.steps.inv() * (cv::Point2d(240, 200) - tiling.origin)) - cv::Point(2, 2);
  tiling.origin = tiling.centre(first);
  View view{.lattice = tiling.lattice(screen), .columns = 5, .rows = 5};
  for (int k = 0; k < 25; ++k) {
    view.cells.push_back({.col = k % 5,
                          .row = k / 5,
                          .code = 'T' + std::to_string(map.kind(first + cv::Point(k % 5, k / 5))),
                          .corners = tile_corners(view.lattice.homography, k % 5, k / 5)});
  }
  return view;
}

/// Follows frames as the stages do.
struct Walk {
  Tiling tiling;
  std::optional<Scroll> scroll{};
  std::optional<World> world{};
  std::optional<Mosaic> mosaic{};

  void see(const DrawnMap& map, cv::Point camera, int frame) {
    const cv::Mat3b picture = played_shot(map, camera, frame);
    scroll = follow(picture, {{}, screen}, scroll ? &*scroll : nullptr, tiling.steps);
    world = stitch(world ? &*world : nullptr, true_view(map, tiling, camera), *scroll);
    mosaic = paste(mosaic ? &*mosaic : nullptr, picture, *scroll);
  }
};

cv::Point on_circle(int frame) {
  return cv::Point2d(std::sin(frame * CV_PI / 15), 1 - std::cos(frame * CV_PI / 15)) * 150;
}

TEST(Follow, NeitherHudNorSpritesDragTheCameraAndTilesKeepTheirPlaces) {
  for (const Tiling& tiling : {squares, diamonds, hexagons}) {
    const DrawnMap map(tiling);
    Walk walk{tiling};
    for (int frame = 0; frame < 25; ++frame) {
      walk.see(map, on_circle(frame), frame);
      ASSERT_LT(cv::norm(walk.world->camera - tiling.steps.inv() * cv::Point2d(on_circle(frame))), 0.05) << frame;
    }
    const World& world = *walk.world;
    const cv::Point2d centre = project(world.lattice.homography, {0.5, 0.5}) + cv::Point2d(on_circle(24));
    const cv::Point first = cv::Point(tiling.steps.inv() * (centre - tiling.origin)) - world.view_at;
    EXPECT_GT(cv::countNonZero(world.codes != unseen), 80);
    for (auto code = world.codes.begin(); code != world.codes.end(); ++code) {
      if (*code == unseen) continue;
      EXPECT_EQ(unpacked(*code), 'T' + std::to_string(map.kind(first + code.pos())));
    }
  }
}

TEST(Follow, AStepOfAWholeTileIsSeen) {
  const DrawnMap map(squares);
  Walk walk{squares};
  for (int frame = 0; frame < 6; ++frame) walk.see(map, {32 * frame, 0}, frame);
  EXPECT_LT(cv::norm(walk.world->camera - cv::Point2d(5, 0)), 0.05);
}

TEST(Follow, NeitherATextBoxNorWideMarginsHideShortSteps) {
  const DrawnMap map(squares);
  std::optional<Scroll> scroll;
  for (int frame = 0; frame < 12; ++frame) {
    const cv::Point camera = on_circle(frame) / 4;
    cv::Mat3b shot = map.shot(screen, camera);
    shot(cv::Rect(20, 200, 440, 130)) = cv::Vec3b(250, 250, 250);
    for (const int y : {235, 275, 315})
      cv::putText(shot, "You found a rusty key.", {30, y}, cv::FONT_HERSHEY_PLAIN, 2.2, {}, 2);
    cv::Mat3b picture;
    cv::copyMakeBorder(shot, picture, 200, 300, 500, 400, cv::BORDER_CONSTANT);
    scroll = follow(picture, {{}, picture.size()}, scroll ? &*scroll : nullptr, squares.steps);
    ASSERT_EQ(scroll->scene, 1) << frame;
    ASSERT_LT(cv::norm(scroll->moved + cv::Point2d(camera)), 3.2) << frame;
  }
}

TEST(Follow, ACutBeginsANewWorld) {
  Walk walk{squares};
  for (int frame = 0; frame < 4; ++frame) walk.see(DrawnMap(squares), on_circle(frame), frame);
  EXPECT_FALSE(walk.world->cut);
  walk.see(DrawnMap(squares, 2), {}, 4);
  EXPECT_TRUE(walk.world->cut);
  EXPECT_EQ(walk.world->scene, 2);
  EXPECT_EQ(walk.world->camera, cv::Point2d());
  EXPECT_EQ(walk.world->codes.size(), cv::Size(5, 5));
  EXPECT_EQ(walk.mosaic->pixels.size(), screen);
}

TEST(Follow, TheFrameOfAWindowLeavesNoTrailInTheWorld) {
  const DrawnMap map(squares);
  std::optional<Scroll> scroll;
  std::optional<Mosaic> mosaic;
  for (int frame = 0; frame < 10; ++frame) {
    cv::Mat3b picture = map.shot(screen, {20 * frame, 0});
    picture.colRange(0, 2) = cv::Vec3b(255, 255, 255);
    scroll = follow(picture, {{}, screen}, scroll ? &*scroll : nullptr, squares.steps);
    mosaic = paste(mosaic ? &*mosaic : nullptr, picture, *scroll);
  }
  const cv::Rect inner(2, 0, mosaic->pixels.cols - 2, screen.height);
  EXPECT_EQ(cv::norm(mosaic->pixels(inner), map.shot(inner.size(), inner.tl())), 0);
}

TEST(Follow, WhatWasSeenOnlyUnderAHudIsBlankInTheWorld) {
  const DrawnMap map(squares);
  const cv::Rect panel(380, 100, 100, 160);
  std::optional<Scroll> scroll;
  std::optional<Mosaic> mosaic;
  for (int frame = 0; frame < 12; ++frame) {
    cv::Mat3b picture = map.shot(screen, {200 - 19 * frame, 0}) * 0.7;
    picture(panel) = cv::Vec3b(255, 255, 255);
    cv::putText(picture, "HP", {390, 190}, cv::FONT_HERSHEY_PLAIN, 3, {255, 0, 255}, 3);
    scroll = follow(picture, {{}, screen}, scroll ? &*scroll : nullptr, squares.steps);
    mosaic = paste(mosaic ? &*mosaic : nullptr, picture, *scroll);
  }
  const cv::Mat3b world = to_picture(*mosaic).pixels;
  cv::Mat3b truth = map.shot(world.size(), {200 - 19 * 11, 0}) * 0.7;
  truth(panel + mosaic->first_at) = cv::Vec3b();
  EXPECT_EQ(cv::norm(world, truth), 0);
}

TEST(Follow, ASecondLapAddsNothing) {
  const DrawnMap map(squares);
  Walk walk{squares};
  for (int frame = 0; frame <= 30; ++frame) walk.see(map, on_circle(frame), frame);
  const Walk first = walk;
  for (int frame = 31; frame <= 90; ++frame) walk.see(map, on_circle(frame), frame);
  EXPECT_EQ(walk.world->codes.size(), first.world->codes.size());
  EXPECT_LE(cv::norm(cv::Point(walk.mosaic->pixels.size() - first.mosaic->pixels.size())), 3);
  EXPECT_LT(cv::norm(walk.world->camera), 0.05);
}

}  // namespace
}  // namespace mapsight::tiles
