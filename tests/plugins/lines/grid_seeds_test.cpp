#include <gtest/gtest.h>

#include "grid/find_grid_seeds.hpp"
#include "support/drawn_boards.hpp"
#include "support/targets.hpp"

namespace mapsight::lines {
namespace {

TEST(GridSeeds, TheStrongestHasTheBoardsPitchDirectionsAndCrossings) {
  for (const double roll : {0.0, 20.0, 45.0}) {
    const test::BoardScene scene{.style = test::BoardStyle::tiles,
                                 .cells = {12, 12},
                                 .homography = test::board_camera({12, 12}, {.roll = roll}, {20, 20, 600, 440})};
    const GridSeeds seeds = find_grid_seeds({draw_board(scene)});
    ASSERT_FALSE(seeds.all.empty());
    const auto [a, b, c, d] = tile_corners(scene.homography.inv() * seeds.all[0].homography, 0, 0);
    for (const cv::Point2d corner : {a, b, d})
      EXPECT_LT(cv::norm(corner - cv::Point2d(cv::Point(corner))), 0.15) << roll;
    EXPECT_NEAR(cv::norm(c - a), std::sqrt(2.0), 0.1) << roll;
  }
}

TEST(GridSeeds, APlainPictureHasNone) { EXPECT_TRUE(find_grid_seeds({cv::Mat1b(300, 400, 128)}).all.empty()); }

TEST(GridSeeds, EveryInstructionSetGivesTheSame) {
  const Image picture{draw_board(test::random_board(2))};
  const GridSeeds first = find_grid_seeds(picture);
  test::on_every_target([&] {
    EXPECT_TRUE(
        std::ranges::equal(find_grid_seeds(picture).all, first.all, {}, &GridSeed::homography, &GridSeed::homography));
  });
}

}  // namespace
}  // namespace mapsight::lines
