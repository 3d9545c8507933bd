#include "search/voronoi_graph.hpp"

#include <numeric>

#include "design/ground.hpp"
#include "mazes.hpp"

namespace mapsight::basefinder {

TEST(VoronoiGraph, NeverUnderstatesADistanceAndKnowsTheClosestTwo) {
  cv::RNG random(2);
  Progress progress("testing", 1);
  for (int trial = 0; trial < 40; ++trial) {
    const cv::Mat1b open = component_of(scattered(random, {30, 20}, 0.25), {});
    const Metric metric = random_metric(random, open.size(), trial);
    GridGraph grid(open, metric);
    const std::vector<Vertex> seeds = lattice_seeds(grid, {}, 8);
    ASSERT_THAT(seeds.size(), testing::AllOf(testing::Ge(2), testing::Le(16)));
    VoronoiGraph coarse(grid, seeds, progress);
    EXPECT_EQ(std::reduce(coarse.areas().begin(), coarse.areas().end()), cv::countNonZero(open));
    const std::vector<cv::Point> path = coarse.closest_path(grid);

    double closest = never;
    for (Vertex from = 0; from < seeds.size(); ++from) {
      const cv::Mat1d exact = plain_dijkstra(open, metric, {grid.cell(seeds[from])});
      const std::span<const Length> lengths = coarse.search({&from, 1}, progress);
      for (Vertex to = 0; to < from; ++to) {
        ASSERT_NE(lengths[to], no_path);
        ASSERT_GE(grid.distance(lengths[to]), exact(grid.cell(seeds[to])) - 1e-6);
        closest = std::min(closest, exact(grid.cell(seeds[to])));
      }
    }
    EXPECT_NEAR(grid.distance(coarse.closest_length()), closest, 1e-6);
    double walked = 0;
    for (std::size_t i = 1; i < path.size(); ++i) walked += step_cost(open, metric, path[i - 1], path[i]);
    EXPECT_NEAR(walked, closest, 1e-6);
  }
}

}  // namespace mapsight::basefinder
