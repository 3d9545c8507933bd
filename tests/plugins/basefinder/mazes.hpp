#pragma once

#include <gmock/gmock.h>

#include <mapsight/errors.hpp>
#include <opencv2/imgproc.hpp>
#include <queue>

#include "design/ground.hpp"
#include "search/grid_graph.hpp"

namespace mapsight::basefinder {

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

/// Steps from `start`, or -1, by a search that shares no code with those under test.
inline cv::Mat1i plain_distances(const cv::Mat1b& open, cv::Point start) {
  cv::Mat1i steps(open.size(), -1);
  steps(start) = 0;
  std::vector<cv::Point> order{start};
  for (std::size_t next = 0; next < order.size(); ++next) {
    const cv::Point from = order[next];
    for (const cv::Point step : {cv::Point(1, 0), cv::Point(0, 1), cv::Point(-1, 0), cv::Point(0, -1)}) {
      const cv::Point to = from + step;
      if (to.x < 0 || to.y < 0 || to.x >= open.cols || to.y >= open.rows || open(to) == 0 || steps(to) >= 0) continue;
      steps(to) = steps(from) + 1;
      order.push_back(to);
    }
  }
  return steps;
}

/// By turns four-way or eight-way, and with or without random costs over the whole range allowed.
inline Metric random_metric(cv::RNG& random, cv::Size size, int turn) {
  Metric metric{.diagonals = turn % 2 == 1};
  if (turn % 4 < 2) return metric;
  metric.costs = {1, random.uniform(100, 1000) / 1000.0, random.uniform(1000, 5000) / 1000.0};
  if (turn % 8 >= 4) metric.costs.insert(metric.costs.end(), {least_cost, greatest_cost});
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

/// The largest connected piece of some smooth random caves.
inline cv::Mat1b caves(cv::RNG& random, cv::Size size, double smoothness) {
  cv::Mat1f noise(size);
  random.fill(noise, cv::RNG::NORMAL, 0, 1);
  cv::GaussianBlur(noise, noise, {}, smoothness);
  return component_of(noise > -0.02, {});
}

inline std::vector<cv::Point> cells_of(const cv::Mat1b& open) {
  std::vector<cv::Point> cells;
  cv::findNonZero(open, cells);
  return cells;
}

inline bool same(const cv::Mat& a, const cv::Mat& b) {
  return a.size() == b.size() && cv::norm(a, b, cv::NORM_INF) == 0;
}

/// Matches a call that throws Error with this in its message.
inline auto refuses(const std::string& message) { return testing::ThrowsMessage<Error>(testing::HasSubstr(message)); }

}  // namespace mapsight::basefinder
