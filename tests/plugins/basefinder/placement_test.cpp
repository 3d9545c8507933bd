#include "design/placement.hpp"

#include "design/assess.hpp"
#include "design/clearance.hpp"
#include "mazes.hpp"

namespace mapsight::basefinder {
namespace {

/// The distance between each two sites.
cv::Mat1d distance_table(const GridGraph& grid, const cv::Mat1b& open, const Metric& metric,
                         std::span<const Vertex> sites) {
  cv::Mat1d table(static_cast<int>(sites.size()), static_cast<int>(sites.size()));
  for (int a = 0; a < table.rows; ++a) {
    const cv::Mat1d lengths = plain_dijkstra(open, metric, {grid.cell(sites[a])});
    for (int b = 0; b < table.cols; ++b) table(a, b) = lengths(grid.cell(sites[b]));
  }
  return table;
}

/// Checks that an arrangement's distance is true, and returns it.
double closest_two(const GridGraph& grid, const cv::Mat1b& open, const Metric& metric, const Arrangement& found) {
  cv::Mat1d table = distance_table(grid, open, metric, found.bases);
  table.diag() = never;
  const double closest = *std::min_element(table.begin(), table.end());
  EXPECT_NEAR(grid.distance(found.closest), closest, 1e-6);
  return closest;
}

double best_of_three(const cv::Mat1d& table) {
  double best = 0;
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
  EXPECT_TRUE(same(component_of(open, {}), drawn({"##..", "###."})));
  EXPECT_TRUE(same(component_of(open, cv::Point(1, 1)), drawn({"####", "#.##"})));
  EXPECT_TRUE(same(component_of(drawn({"##"}), {}), drawn({"##"})));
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
    const cv::Size size{random.uniform(1, 14), random.uniform(1, 14)};
    const cv::Mat1b open = component_of(scattered(random, size, random.uniform(0.1, 0.4)), {});
    const Metric metric = random_metric(random, size, trial);
    GridGraph grid(open, metric);
    const std::vector<Vertex> ground = grid.vertices(open);
    std::vector<Vertex> sites;
    for (std::size_t i = 0; i < ground.size(); i += 1 + trial % 3) sites.push_back(ground[i]);

    const Arrangement pair = farthest_pair(grid, sites);
    const double best = cv::norm(distance_table(grid, open, metric, sites), cv::NORM_INF);
    ASSERT_NEAR(closest_two(grid, open, metric, pair), best, 1e-6) << trial;
    ASSERT_THAT(pair.bases, testing::Each(testing::AnyOfArray(sites)));
  }
}

TEST(FarthestPair, TakesFewSearchesRoundALoop) {
  for (const int width : {1, 2, 9}) {
    for (const cv::Size size : {cv::Size(30, 24), cv::Size(301, 200)}) {
      cv::Mat1b open(size, 255);
      open(cv::Rect(width, width, size.width - 2 * width, size.height - 2 * width)) = 0;
      GridGraph grid(open);
      EXPECT_EQ(farthest_pair(grid, grid.vertices(open)).closest, size.width + size.height - 2);
      EXPECT_LE(grid.searches(), 12) << width << ' ' << size;
    }
  }
}

TEST(SpreadBases, ComeCloseToTheBestThree) {
  constexpr int trials = 60;
  cv::RNG random(1);
  double total = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const cv::Mat1b open = component_of(scattered(random, {12, 10}, 0.3), {});
    GridGraph grid(open);
    const std::vector<Vertex> ground = grid.vertices(open);
    const Arrangement found = spread_bases(grid, ground, 3, 8);
    ASSERT_EQ(found.bases.size(), 3);
    const double share = closest_two(grid, open, {}, found) / best_of_three(distance_table(grid, open, {}, ground));
    ASSERT_GE(share, 0.5);
    total += share;
  }
  RecordProperty("share_of_best", std::to_string(total / trials));
  EXPECT_GT(total / trials, 0.97);
}

TEST(SpreadBases, SpaceThemselvesAlongACorridorWhereGreedAloneWouldNot) {
  const cv::Mat1b open(1, 91, 255);
  GridGraph grid(open);
  EXPECT_GE(spread_bases(grid, grid.vertices(open), 4, 1).closest, 29);  // halving gives 22, and 30 is the best
}

TEST(SpreadBases, LoseLittleOnACoarseGraphAndSearchTheGridSeldom) {
  constexpr int trials = 4;
  cv::RNG random(1);
  double total = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const cv::Mat1b open = caves(random, {200, 160}, 4);
    const Metric metric{.diagonals = trial % 2 == 1};
    GridGraph grid(open, metric);
    const int count = 3 + trial;
    const Arrangement coarse = spread_bases(grid, grid.vertices(open), count, 8, grid.open_cells() - 1);
    EXPECT_EQ(grid.searches(), count + 2);
    total += closest_two(grid, open, metric, coarse) /
             grid.distance(spread_bases(grid, grid.vertices(open), count, 8).closest);
  }
  RecordProperty("share_of_whole", std::to_string(total / trials));
  EXPECT_GT(total / trials, 0.95);
}

TEST(FairBases, KeepApartAndEvenOutTerritoriesAndRaces) {
  cv::RNG random(1);
  for (int trial = 0; trial < 4; ++trial) {
    const cv::Mat1b open = caves(random, {50, 40}, 2);
    const Metric metric = random_metric(random, open.size(), trial);
    GridGraph grid(open, metric);
    const std::vector<Vertex> ground = grid.vertices(open);
    const std::vector<cv::Point> objectives{grid.cell(ground[ground.size() / 2])};
    const Arrangement spread = spread_bases(grid, ground, 3, 8);
    const Arrangement fair = fair_bases(grid, ground, spread, std::array{grid.vertices(objectives)}, 0.6);
    EXPECT_GE(closest_two(grid, open, metric, fair), 0.6 * grid.distance(spread.closest));

    const auto unfairness = [&](const Arrangement& found) {
      std::vector<cv::Point> bases(found.bases.size());
      std::ranges::transform(found.bases, bases.begin(), [&](Vertex base) { return grid.cell(base); });
      const Unfairness left = assess_balance(open, bases, objectives, {}, metric).unfairness;
      return left.territory + left.race.value_or(never) / grid.distance(spread.closest);
    };
    EXPECT_LT(unfairness(fair), unfairness(spread) / 2) << trial;
  }
}

TEST(FairBases, FillGroundThatHasJustRoomForThem) {
  const cv::Mat1b open(2, 2, 255);
  GridGraph grid(open);
  const std::vector<Vertex> ground = grid.vertices(open);
  EXPECT_EQ(fair_bases(grid, ground, spread_bases(grid, ground, 4, 1), {}, 0).bases, ground);
}

}  // namespace mapsight::basefinder
