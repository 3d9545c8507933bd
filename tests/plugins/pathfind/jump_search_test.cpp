#include "jump/jump_search.hpp"

#include <gmock/gmock.h>

#include <opencv2/core.hpp>

#include "jump/solve_scenario.hpp"
#include "support/grids.hpp"

namespace mapsight::pathfind::jump {
namespace {

using namespace mapsight::test::grids;

const Metric octile_steps{.diagonals = true};

/// The length of the walk through the waypoints, or `never` if a step of it is illegal.
double walk_through(const cv::Mat1b& open, cv::Point cell, const std::vector<cv::Point>& waypoints) {
  double length = 0;
  for (const cv::Point next : waypoints) {
    const cv::Point step(std::clamp(next.x - cell.x, -1, 1), std::clamp(next.y - cell.y, -1, 1));
    for (; cell != next; cell += step) {
      if (step_cost(open, octile_steps, cell, cell + step) == never) return never;
      length += cv::norm(step);
    }
  }
  return length;
}

/// Specks and bars on a map that may span several words in either direction.
cv::Mat1b cluttered_map(cv::RNG& random) {
  cv::Mat1f noise(random.uniform(1, 140), random.uniform(1, 24));
  random.fill(noise, cv::RNG::UNIFORM, 0, 1);
  cv::Mat1b open = noise > std::max(random.uniform(-0.1, 0.4), 0.0);
  for (int bar = 0; bar < 8; ++bar) {
    const cv::Rect wall(random(open.cols), random(open.rows), 1 + random(12), 1 + random(3));
    open(wall & cv::Rect({}, open.size())) = 0;
  }
  open(0, 0) = 255;
  return random(2) == 0 ? open : cv::Mat1b(open.t());
}

}  // namespace

// Enough queries go to each search that it adds landmarks along the way.
TEST(JumpSearch, MatchesDijkstraWithLegalRoutes) {
  cv::RNG random(1);
  for (int trial = 0; trial < 80; ++trial) {
    const cv::Mat1b open = cluttered_map(random);
    std::vector<cv::Point> cells;
    cv::findNonZero(open, cells);
    JumpSearch search(open);
    for (int round = 0; round < 4; ++round) {
      const cv::Point start = cells[random(cells.size())];
      const cv::Mat1d expected = plain_dijkstra(open, octile_steps, {start});
      for (int query = 0; query < 60; ++query) {
        const cv::Point goal = query == 0 ? start : cells[random(cells.size())];
        const std::optional<double> length = search.find(start, goal);
        ASSERT_NEAR(length.value_or(never), expected(goal), 1e-6) << trial << start << goal;
        if (!length) continue;
        const std::vector<cv::Point> waypoints = search.waypoints();
        ASSERT_EQ(std::pair(waypoints.front(), waypoints.back()), std::pair(start, goal));
        ASSERT_NEAR(walk_through(open, start, waypoints), *length, 1e-6);
      }
    }
  }
}

TEST(SolveScenario, ReportsBadRowsAndCarriesOn) {
  const cv::Mat1b open = (cv::Mat1b(2, 4) << 1, 1, 0, 1, 1, 1, 1, 0);
  const basefinder::Scenario scenario{"a.scen",
                                      {{2, {4, 2}, {2, 0}, {0, 0}, 2.0},
                                       {3, {4, 2}, {0, 0}, {-7, 99}, 2.0},
                                       {4, {4, 2}, {0, 0}, {3, 0}, std::nullopt},
                                       {5, {4, 2}, {1, 0}, {2, 1}, 1.41},
                                       {6, {4, 2}, {0, 0}, {2, 1}, 2.41}}};
  const ScenarioRoutes routes = solve_scenario({open}, scenario, Keep::waypoints);
  EXPECT_EQ(to_text(routes),
            "no route  (line 2: the row states 2.00, but the start [2, 0] is on a closed cell)\n"
            "no route  (line 3: the row states 2.00, but the goal [-7, 99] is off the map)\n"
            "no route\n"
            "2.00 [1, 0] [1, 1] [2, 1]  (line 5: the row states 1.41, but the search finds 2.00)\n"
            "2.41 [0, 0] [1, 1] [2, 1]\n"
            "2 of 5 rows match their stated length\n");
}

TEST(SolveScenario, LetsARouteStartOnWaterAndLandButNotEnterIt) {
  const basefinder::MovingAiMap map{.land = drawn({"###.##", "..##.#", "#.#..."}),
                                    .water = drawn({"...##.", "##..#.", "######"})};
  const auto route = [&](cv::Point start, cv::Point goal) {
    const std::string text = to_text(solve_scenario(map, {"a.scen", {{2, {6, 3}, start, goal, 9.0}}}, Keep::waypoints));
    return text.substr(0, text.find('\n'));
  };
  EXPECT_THAT(route({0, 0}, {3, 1}), testing::StartsWith("4.00 [0, 0] [2, 0] [2, 1] [3, 1] "));
  EXPECT_THAT(route({0, 0}, {1, 2}), testing::StartsWith("2.41 [0, 0] [1, 1] [1, 2] "));
  EXPECT_THAT(route({0, 0}, {5, 2}), testing::StartsWith("6.41 [0, 0] "));
  EXPECT_THAT(route({0, 0}, {5, 0}), testing::StartsWith("no route"));  // the land between cannot be left again
  EXPECT_THAT(route({5, 0}, {0, 1}), testing::StartsWith("no route"));
  EXPECT_THAT(route({0, 1}, {0, 0}), testing::HasSubstr("on water, which cannot be entered from land"));
  EXPECT_THAT(route({0, 1}, {3, 0}), testing::StartsWith("no route"));
}

}  // namespace mapsight::pathfind::jump
