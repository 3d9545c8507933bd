#include <gtest/gtest.h>

#include <algorithm>
#include <mapsight/pathfind/grid_graph.hpp>

#include "support/grids.hpp"

namespace mapsight::pathfind {

TEST(GridGraph, GivesPlainDijkstrasDistancesUnderEveryMetric) {
  using namespace mapsight::test::grids;
  cv::RNG random(1);
  Progress progress("testing", 1);
  for (int trial = 0; trial < 200; ++trial) {
    const cv::Mat1b open = scattered(random, {random.uniform(1, 24), random.uniform(1, 24)}, random.uniform(0.0, 0.4));
    const Metric metric = random_metric(random, open.size(), trial);
    const std::vector<cv::Point> cells = cells_of(open);
    GridGraph grid(open, metric);
    for (const int count : {1, 3}) {  // the second search follows one that has left its lengths behind
      std::vector<cv::Point> sources(count);
      std::ranges::generate(sources, [&] { return cells[random(cells.size())]; });
      const cv::Mat1d expected = plain_dijkstra(open, metric, sources);
      const std::span<const Length> lengths = grid.search(grid.vertices(sources), progress);
      for (const cv::Point cell : cells) {
        const Length length = lengths[grid.vertex(cell)];
        ASSERT_NEAR(length == no_path ? never : grid.distance(length), expected(cell), 1e-6) << trial << cell;
      }
    }
  }
}

}  // namespace mapsight::pathfind
