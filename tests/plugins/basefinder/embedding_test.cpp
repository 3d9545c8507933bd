#include "embedding/codes.hpp"
#include "mazes.hpp"
#include "search/breadth_first.hpp"
#include "search/shortest_paths.hpp"

namespace mapsight::basefinder {
namespace {

cv::Mat1i depths_of(const Distances& distances) {
  cv::Mat1i depths(distances.entered_by.size(), -1);
  for_each_reached(distances, [&](cv::Point pixel, int distance) { depths(pixel) = distance; });
  return depths;
}

}  // namespace

TEST(ShortestPaths, PreferLeftThenDownThenRightThenUp) {
  const Distances distances = shortest_paths(drawn({"...", "...", "..."}), {1, 1});
  EXPECT_EQ(distances.farthest.position, cv::Point(2, 0));
  EXPECT_EQ(distances.farthest.distance, 2);
  EXPECT_EQ(distances.farthest.reachable, 9);
  EXPECT_EQ(path_to(distances, {0, 2}).steps, (std::vector{Step::left, Step::down}));
  EXPECT_EQ(corners_of(path_to(distances, {2, 0})), (std::vector<cv::Point>{{1, 1}, {2, 1}, {2, 0}}));
}

TEST(Embedding, PutsTheHighBitsInRedAndWrapsAt64) {
  const cv::Mat3b white(1, 100, cv::Vec3b::all(255));
  const cv::Mat3b picture = embed(white, shortest_paths(cv::Mat1b(1, 100, 255), {0, 0}), Walls::sealed);
  EXPECT_EQ(picture(0, 0b01'10'11), cv::Vec3b(252 + 3, 252 + 2, 252 + 1));
  EXPECT_EQ(picture(0, 64), cv::Vec3b::all(252));
  EXPECT_EQ(white(0, 0), cv::Vec3b::all(255));
}

TEST(Embedding, SealedWallsDecodeExactlyOnNoiseWhereUntouchedOnesLeak) {
  constexpr int trials = 200;
  cv::RNG random(1);
  int leaks = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const cv::Mat1b open = scattered(random, {random.uniform(1, 60), random.uniform(1, 60)}, random.uniform(0.0, 0.4));
    cv::Mat3b base(open.size() + cv::Size(trial % 3, trial % 2));  // walls go on past a smaller maze
    random.fill(base, cv::RNG::UNIFORM, 0, 256);
    cv::Mat1i expected(base.size(), -1);
    plain_distances(open, {0, 0}).copyTo(expected(cv::Rect({}, open.size())));

    const Distances distances = shortest_paths(open, {0, 0});
    const cv::Mat3b sealed = embed(base, distances, Walls::sealed);
    ASSERT_TRUE(same(depths_of(decode(sealed, {0, 0})), expected)) << trial;
    ASSERT_LE(cv::norm(sealed, base, cv::NORM_INF), 3);
    ASSERT_LE(cv::norm(sealed, base, cv::NORM_INF, expected < 0), 1);
    leaks += same(depths_of(decode(embed(base, distances, Walls::untouched), {0, 0})), expected) ? 0 : 1;
  }
  EXPECT_GT(leaks, trials / 2);
}

TEST(Embedding, SealsABaseThatAlreadyHoldsAWiderMaze) {
  cv::RNG random(2);
  const cv::Mat1b open = scattered(random, {90, 90}, 0.2);
  const Distances everywhere = shortest_paths(cv::Mat1b(open.size(), 255), {0, 0});
  const cv::Mat3b base = embed(cv::Mat3b::zeros(open.size()), everywhere, Walls::sealed);
  const cv::Mat3b again = embed(base, shortest_paths(open, {0, 0}), Walls::sealed);
  EXPECT_TRUE(same(depths_of(decode(again, {0, 0})), plain_distances(open, {0, 0})));
}

TEST(Marking, GreysTheMazeAndClipsTheStartSquare) {
  const cv::Vec3b red(0, 0, 255);
  const cv::Mat3b base(2, 6, cv::Vec3b(7, 130, 255));
  const cv::Mat3b greyed = grey_maze(base, shortest_paths(drawn({"......", "######"}), {0, 0}), red);
  EXPECT_EQ(greyed(1, 3), red);
  EXPECT_EQ(greyed(0, 4), cv::Vec3b(2, 64, 126));
  EXPECT_EQ(greyed(1, 4), base(1, 4));
}

}  // namespace mapsight::basefinder
