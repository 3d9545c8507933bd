#include "design/placement.hpp"

#include "design/clearance.hpp"
#include "mazes.hpp"

namespace mapsight::basefinder {
namespace {

/// The steps between each two sites.
cv::Mat1i distance_table(const cv::Mat1b& open, const std::vector<cv::Point>& sites) {
  cv::Mat1i table(static_cast<int>(sites.size()), static_cast<int>(sites.size()));
  for (int a = 0; a < table.rows; ++a) {
    const cv::Mat1i steps = plain_distances(open, sites[a]);
    for (int b = 0; b < table.cols; ++b) table(a, b) = steps(sites[b]);
  }
  return table;
}

int closest_two(const cv::Mat1b& open, const Bases& bases) {
  cv::Mat1i table = distance_table(open, bases.positions);
  table.diag() = std::numeric_limits<int>::max();
  return *std::min_element(table.begin(), table.end());
}

int best_of_three(const cv::Mat1i& table) {
  int best = 0;
  for (int a = 0; a < table.rows; ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < b; ++c) best = std::max(best, std::min({table(a, b), table(b, c), table(a, c)}));
    }
  }
  return best;
}

}  // namespace

TEST(Ground, IsTheStartsComponentOrTheLargest) {
  const cv::Mat1b open = drawn({".#..", "#.#."});
  EXPECT_EQ(component_of(open, {}), (std::vector<cv::Point>{{2, 0}, {3, 0}, {3, 1}}));
  EXPECT_EQ(component_of(open, cv::Point(1, 1)), (std::vector<cv::Point>{{1, 1}}));
  EXPECT_TRUE(component_of(drawn({"##"}), {}).empty());
}

TEST(Clearance, IsTheDistanceToTheNearestWallOrEdgeAtAnyWidth) {
  cv::RNG random(1);
  for (const cv::Size size : {cv::Size(1, 1), cv::Size(1, 9), cv::Size(40, 40), cv::Size(8000, 9)}) {
    const cv::Mat1b open = scattered(random, size, 0.02);
    const cv::Mat1f clearance = clearance_of(open);
    const cv::Rect picture({}, size);
    for (int i = 0; i < std::min(size.area(), 1600); ++i) {
      const cv::Point pixel(size.width - 1 - i / size.height, i % size.height);
      const int reach = std::min(size.height, 20);  // one of the edges is nearer than this
      int squared = reach * reach;
      for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
          const cv::Point other(pixel.x + dx, pixel.y + dy);
          if (!picture.contains(other) || open(other) == 0) squared = std::min(squared, dx * dx + dy * dy);
        }
      }
      ASSERT_FLOAT_EQ(clearance(pixel), std::sqrt(squared)) << pixel;
    }
  }
}

TEST(FarthestPair, MatchesBruteForceAmongAllSitesOrSome) {
  cv::RNG random(1);
  for (int trial = 0; trial < 120; ++trial) {
    const cv::Mat1b open = scattered(random, {random.uniform(1, 18), random.uniform(1, 18)}, random.uniform(0.1, 0.4));
    const std::vector<cv::Point> ground = component_of(open, {});
    std::vector<cv::Point> sites;
    for (std::size_t i = 0; i < ground.size(); i += 1 + trial % 3) sites.push_back(ground[i]);

    Surveyor surveyor(open.size(), ground);
    const Bases pair = farthest_pair(surveyor, sites);
    ASSERT_EQ(pair.distance, cv::norm(distance_table(open, sites), cv::NORM_INF)) << trial;
    ASSERT_EQ(pair.distance, closest_two(open, pair));
    ASSERT_THAT(pair.positions, testing::Each(testing::AnyOfArray(sites)));
  }
}

TEST(FarthestPair, TakesFewSweepsRoundALoop) {
  for (const int width : {1, 2, 9}) {
    for (const cv::Size size : {cv::Size(30, 24), cv::Size(301, 200)}) {
      cv::Mat1b open(size, 255);
      open(cv::Rect(width, width, size.width - 2 * width, size.height - 2 * width)) = 0;
      const std::vector<cv::Point> ground = component_of(open, {});
      Surveyor surveyor(size, ground);
      EXPECT_EQ(farthest_pair(surveyor, ground).distance, size.width + size.height - 2);
      EXPECT_LE(surveyor.sweeps(), 12) << width << ' ' << size;
    }
  }
}

TEST(SpreadBases, ComeCloseToTheBestThree) {
  constexpr int trials = 60;
  cv::RNG random(1);
  double total = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const cv::Mat1b open = scattered(random, {12, 10}, 0.3);
    const std::vector<cv::Point> ground = component_of(open, {});
    Surveyor surveyor(open.size(), ground);
    const Bases bases = spread_bases(surveyor, ground, 3, 8);
    ASSERT_EQ(bases.positions.size(), 3);
    ASSERT_EQ(bases.distance, closest_two(open, bases));
    const int best = best_of_three(distance_table(open, ground));
    ASSERT_GE(2 * bases.distance, best);
    total += 1.0 * bases.distance / best;
  }
  RecordProperty("share_of_best", std::to_string(total / trials));
  EXPECT_GT(total / trials, 0.97);
}

TEST(SpreadBases, SpaceThemselvesAlongACorridorWhereGreedAloneWouldNot) {
  const cv::Mat1b open(1, 91, 255);
  const std::vector<cv::Point> ground = component_of(open, {});
  Surveyor surveyor(open.size(), ground);
  EXPECT_GE(spread_bases(surveyor, ground, 4, 1).distance, 29);  // halving gives 22, and 30 is the best
}

}  // namespace mapsight::basefinder
