// The grid of auto.yaml on boards that the render plugin draws, whose truth is exact.

#include <gmock/gmock.h>

#include <iostream>
#include <mapsight/pictures.hpp>
#include <mapsight/types/cells.hpp>
#include <opencv2/imgproc.hpp>

#include "support/grid.hpp"
#include "support/painter.hpp"
#include "support/score.hpp"

namespace mapsight::test {
namespace {

Score judge_scene(const render::Scene& scene, const std::string& name) {
  return judge(grid_label(painter().truth(scene), name), auto_pipeline().run(grid_request(painter().draw(scene))));
}

/// A board of 12 by 9 that fills the picture.
render::Scene open_sea() {
  render::Scene scene{.camera = {.centre = {6.2, 4.6}}};
  scene.codes.assign(9, std::vector<std::string>(12, "--"));
  scene.codes[3][4] = "2M";
  scene.codes[5][7] = "FL";
  return scene;
}

TEST(LatticeRendered, FindsFiveHundredRandomBoards) {
  const std::array<std::array<int, 2>, 5> sizes{{{1280, 720}, {640, 360}, {960, 540}, {1260, 540}, {800, 600}}};
  Score total;
  for (int seed = 0; seed < 500; ++seed) {
    render::Scene scene = render::random_scene(painter().art(), seed);
    scene.size = sizes[seed % sizes.size()];
    total += judge_scene(scene, "seed " + std::to_string(seed));
  }
  std::cout << total << '\n';
  EXPECT_GE(total.grid, 498);
  EXPECT_GE(total.borders, 496);
  EXPECT_GE(total.coverage(), 0.99);
  EXPECT_LE(total.median_error(), 0.12);
}

TEST(LatticeRendered, FindsTilesOfEveryShape) {
  for (const double width : {94, 120, 147}) {
    for (const double height : {45.0, 70.0, 100.0, 1.25 * width}) {
      render::Scene scene = open_sea();
      scene.camera.pitch = {width, height};
      const Score score = judge_scene(scene, std::to_string(cvRound(width)) + "x" + std::to_string(cvRound(height)));
      EXPECT_EQ(score.perfect, 1) << score;
    }
  }
}

TEST(LatticeRendered, FindsABoardInEachCornerOfTheScreen) {
  for (const std::array<double, 2> centre : {std::array{0.5, 0.5}, {11.5, 0.5}, {0.5, 8.5}, {11.5, 8.5}}) {
    render::Scene scene = open_sea();
    scene.camera.centre = centre;
    const Score score = judge_scene(scene, "corner");
    EXPECT_EQ(score.perfect, 1) << score;
  }
}

TEST(LatticeRendered, FollowsASweepAndNoticesTilesOfHalfTheHeight) {
  Sequence sequence(auto_pipeline());
  render::Scene scene = open_sea();
  const auto tracked = [&] {
    const Result result = sequence.run(grid_request(painter().draw(scene)));
    const Score score = judge(grid_label(painter().truth(scene), "sweep"), result);
    EXPECT_EQ(score.perfect, 1) << score;
    return result.get<Cells>("cells").lattice.tracked;
  };
  EXPECT_FALSE(tracked());
  cv::RNG random(2);
  for (int swipe = 0; swipe < 10; ++swipe) {
    scene.camera.centre = {random.uniform(0.5, 11.5), random.uniform(0.5, 8.5)};
    EXPECT_TRUE(tracked()) << swipe;
  }
  scene.camera.pitch[1] /= 2;  // every seam of the old lattice is still there
  EXPECT_FALSE(tracked());
}

TEST(LatticeRendered, RefusesDialogsButNotANotice) {
  const auto under = [](double veil, cv::Rect panel) {
    cv::Mat picture = painter().draw(open_sea()) * veil;
    picture(panel) = cv::Scalar::all(235);
    cv::putText(picture, "Retreat? Retreat?", {400, 350}, cv::FONT_HERSHEY_SIMPLEX, 1.6, {}, 3);
    return auto_pipeline().run(grid_request(picture));
  };
  const cv::Rect notice(200, 305, 880, 60);
  EXPECT_EQ(under(1, notice).status, Status::ok);
  EXPECT_EQ(under(0.35, notice).reason, "the map is dimmed behind a dialog or banner");
  EXPECT_EQ(under(1, {340, 170, 600, 380}).reason, "a dialog covers the middle of the map");
}

TEST(LatticeRendered, CoversTheRowsThatAnotherProgramMadeUpForHalfAFile) {
  const cv::Mat whole = painter().draw(open_sea());
  const int kept = whole.rows * 6 / 10;
  cv::Mat grey = whole.clone();
  grey.rowRange(kept, whole.rows) = cv::Scalar::all(128);
  cv::Mat copied;
  cv::copyMakeBorder(whole.rowRange(0, kept).clone(), copied, 0, whole.rows - kept, 0, 0, cv::BORDER_REPLICATE);
  for (const cv::Mat& picture : {grey, copied}) {
    const Cells cells = auto_pipeline().run(grid_request(picture)).get<Cells>("cells");
    EXPECT_EQ(cells.lattice.borders.bottom.line, std::nullopt);
    EXPECT_EQ(cells.find(4, 2)->covered, 0);
    EXPECT_EQ(cells.find(4, cells.rows - 1)->covered, 1);
  }
}

}  // namespace
}  // namespace mapsight::test
