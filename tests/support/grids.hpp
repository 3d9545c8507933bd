#pragma once

#include <mapsight/pathfind/grid_graph.hpp>
#include <opencv2/core.hpp>
#include <queue>

/// Grids to search, and the textbook's answers.
namespace mapsight::test::grids {

using pathfind::Metric;

/// A maze from rows of text, in which `#` is a wall.
inline cv::Mat1b drawn(const std::vector<std::string>& rows) {
  cv::Mat1b open(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()));
  for (int y = 0; y < open.rows; ++y) {
    for (int x = 0; x < open.cols; ++x) open(y, x) = rows[y][x] == '#' ? 0 : 255;
  }
  return open;
}

/// Scattered walls, with the pixel (0, 0) open.
inline cv::Mat1b scattered(cv::RNG& random, cv::Size size, double walls) {
  cv::Mat1f noise(size);
  random.fill(noise, cv::RNG::UNIFORM, 0, 1);
  noise(0, 0) = 1;
  return noise > walls;
}

/// By turns four-way or eight-way, and with or without random costs over the whole range allowed.
inline Metric random_metric(cv::RNG& random, cv::Size size, int turn) {
  Metric metric{.diagonals = turn % 2 == 1};
  if (turn % 4 < 2) return metric;
  metric.costs = {1, random.uniform(100, 1000) / 1000.0, random.uniform(1000, 5000) / 1000.0};
  if (turn % 8 >= 4) metric.costs.insert(metric.costs.end(), {pathfind::least_cost, pathfind::greatest_cost});
  metric.terrain.create(size);
  random.fill(metric.terrain, cv::RNG::UNIFORM, 0, static_cast<int>(metric.costs.size()));
  return metric;
}

inline constexpr double never = 1e9;

/// Of a step to a neighbour; `never` for one that is not allowed.
inline double step_cost(const cv::Mat1b& open, const Metric& metric, cv::Point from, cv::Point to) {
  const double length = cv::norm(to - from);
  if (!cv::Rect({}, open.size()).contains(to) || length > (metric.diagonals ? 1.5 : 1)) return never;
  if (open(to) == 0 || open(from.y, to.x) == 0 || open(to.y, from.x) == 0) return never;
  if (metric.terrain.empty()) return length;
  return length * (metric.costs[metric.terrain(from)] + metric.costs[metric.terrain(to)]) / 2;
}

/// Distances from the nearest source, or `never`, by the textbook's search in floating point.
inline cv::Mat1d plain_dijkstra(const cv::Mat1b& open, const Metric& metric, const std::vector<cv::Point>& sources) {
  cv::Mat1d lengths(open.size(), never);
  std::priority_queue<std::tuple<double, int, int>> waiting;  // by negated length
  for (const cv::Point source : sources) waiting.emplace(lengths(source) = 0, source.x, source.y);
  while (!waiting.empty()) {
    const cv::Point from(std::get<1>(waiting.top()), std::get<2>(waiting.top()));
    waiting.pop();
    for (int i = 0; i < 9; ++i) {
      const cv::Point to(from.x + i % 3 - 1, from.y + i / 3 - 1);
      const double length = lengths(from) + step_cost(open, metric, from, to);
      if (length < never && length < lengths(to)) waiting.emplace(-(lengths(to) = length), to.x, to.y);
    }
  }
  return lengths;
}

inline std::vector<cv::Point> cells_of(const cv::Mat1b& open) {
  std::vector<cv::Point> cells;
  cv::findNonZero(open, cells);
  return cells;
}

}  // namespace mapsight::test::grids
