#include <algorithm>
#include <bit>
#include <mapsight/pathfind/grid_graph.hpp>
#include <numeric>
#include <opencv2/core.hpp>
#include <utility>

namespace mapsight::pathfind {

GridGraph::GridGraph(const cv::Mat1b& open, const Metric& metric)
    : size_(open.size()),
      hexagons_(metric.hexagons),
      by_entering_(metric.by_entering && !metric.terrain.empty()),
      stride_(open.cols + 2),
      lengths_(std::size_t{stride_} * (open.rows + 2), -1) {
  for (int y = 0; y < open.rows; ++y) {
    const uchar* row = open[y];
    for (int x = 0; x < open.cols; ++x) {
      const int first = x;
      while (x < open.cols && row[x] != 0) ++x;
      if (x > first) runs_.emplace_back(vertex({first, y}), vertex({x, y}));
      open_cells_ += x - first;
    }
  }
  if (!metric.fences.empty()) fences_.resize(lengths_.size());
  for (int y = 0; y < metric.fences.rows; ++y) std::copy_n(metric.fences[y], open.cols, &fences_[vertex({0, y})]);
  clear_lengths();
  price_steps(metric);
}

void GridGraph::clear_lengths() {
  for (const auto& [first, last] : runs_) std::fill(lengths_.begin() + first, lengths_.begin() + last, no_path);
}

void GridGraph::price_steps(const Metric& metric) {
  if (metric.diagonals && !hexagons_) {  // their ratio is sqrt(2) to 4 parts in 10^11
    straight_ = 80'782;
    diagonal_ = 114'243;
  }
  std::vector<double> costs{1};
  if (!metric.terrain.empty()) {
    costs = metric.costs;
    cv::copyMakeBorder(metric.terrain, terrain_, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
  }
  terrains_ = costs.size();

  constexpr double precision = 1000;
  Length common = 0;
  for (const double from : costs) {
    for (const double to : costs) {
      const double first = by_entering_ ? to : from;
      common = std::gcd(common, step_costs_.emplace_back(cvRound(first * precision) + cvRound(to * precision)));
    }
  }
  for (Length& cost : step_costs_) cost /= common;
  unit_ = 2 * precision * static_cast<double>(straight_) / static_cast<double>(common);
}

std::vector<Vertex> GridGraph::vertices(std::span<const cv::Point> cells) const {
  std::vector<Vertex> found(cells.size());
  std::ranges::transform(cells, found.begin(), [&](cv::Point cell) { return vertex(cell); });
  return found;
}

std::vector<Vertex> GridGraph::vertices(const cv::Mat1b& cells) const {
  std::vector<Vertex> found;
  found.reserve(cv::countNonZero(cells));
  for (int y = 0; y < cells.rows; ++y) {
    const uchar* row = cells[y];
    for (int x = 0; x < cells.cols; ++x) {
      if (row[x] != 0) found.push_back(vertex({x, y}));
    }
  }
  return found;
}

std::span<const Length> GridGraph::search(std::span<const Vertex> sources, Progress& progress) {
  return search(sources, progress, nullptr);
}

std::span<const Length> GridGraph::search(std::span<const Vertex> sources, Progress& progress, const Settled& settled) {
  ++searches_;
  clear_lengths();
  Length* const lengths = lengths_.data();

  // Bucket k holds the lengths whose high bits are k. Those in use never span more than one step, so they form a ring.
  const auto [cheapest, dearest] = std::ranges::minmax(step_costs_);
  const auto shift = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(cheapest * straight_))) - 1;
  const std::size_t ring = std::bit_ceil<std::size_t>((dearest * std::max(straight_, diagonal_) >> shift) + 2);
  std::vector<std::vector<Vertex>> buckets(ring);
  for (const Vertex source : sources) {
    if (std::exchange(lengths[source], 0) != 0) buckets.front().push_back(source);
  }

  InterruptCheck check(progress);
  std::size_t waiting = buckets.front().size();
  for (Length level = 0; waiting > 0; ++level) {
    std::vector<Vertex>& bucket = buckets[level & (ring - 1)];
    check(1 + bucket.size());
    waiting -= bucket.size();
    if (diagonal_ != 0 || cheapest != dearest) {  // a shorter path may have been found since
      std::erase_if(bucket, [&](Vertex vertex) { return lengths[vertex] >> shift != level; });
    }
    if (settled && !bucket.empty()) settled(bucket);
    for (const Vertex from : bucket) {
      const Length here = lengths[from];
      for_each_edge(from, [&](Vertex to, Length step) {
        const Length length = here + step;
        if (length >= lengths[to] || std::exchange(lengths[to], length) >> shift == length >> shift) return;
        buckets[length >> shift & (ring - 1)].push_back(to);
        ++waiting;
      });
    }
    bucket.clear();
  }
  return lengths_;
}

}  // namespace mapsight::pathfind
