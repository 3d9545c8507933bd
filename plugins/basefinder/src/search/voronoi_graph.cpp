#include "search/voronoi_graph.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

namespace mapsight::basefinder {
namespace {

/// Keeps the best cell offered in each square of a lattice.
class Squares {
 public:
  Squares(const GridGraph& grid, int side)
      : grid_(grid),
        side_(side),
        columns_(grid.size().width / side + 1),
        best_(columns_ * (grid.size().height / side + 1)) {}

  void offer(Vertex vertex, bool preferred) {
    const cv::Point cell = grid_.cell(vertex);
    const int off_centre = std::abs(cell.x % side_ - side_ / 2) + std::abs(cell.y % side_ - side_ / 2);
    const int penalty = off_centre + (preferred ? 0 : 2 * side_);
    Choice& best = best_[cell.y / side_ * columns_ + cell.x / side_];
    if (penalty < best.penalty) best = {vertex, penalty};
  }

  [[nodiscard]] std::vector<Vertex> chosen() const {
    std::vector<Vertex> vertices;
    for (const Choice& choice : best_) {
      if (choice.penalty != Choice{}.penalty) vertices.push_back(choice.vertex);
    }
    std::ranges::sort(vertices);
    return vertices;
  }

 private:
  struct Choice {
    Vertex vertex = 0;
    int penalty = std::numeric_limits<int>::max();
  };

  const GridGraph& grid_;
  int side_;
  std::size_t columns_;
  std::vector<Choice> best_;
};

}  // namespace

VoronoiGraph::VoronoiGraph(GridGraph& grid, std::vector<Vertex> seeds, Progress& progress)
    : seeds_(std::move(seeds)), regions_(grid.vertex_limit()), areas_(seeds_.size()), edges_(seeds_.size()) {
  for (std::size_t seed = 0; seed < seeds_.size(); ++seed) regions_[seeds_[seed]] = seed;
  const std::span<const Length> lengths = grid.search(seeds_, progress, [&](std::span<const Vertex> settled) {
    for (const Vertex cell : settled)
      grid.for_each_parent(cell, [&](Vertex parent) { regions_[cell] = regions_[parent]; });
  });
  InterruptCheck check(progress);
  grid.for_each_vertex([&](Vertex from) {
    check();
    if (lengths[from] == no_path) return;
    ++areas_[regions_[from]];
    grid.for_each_edge(from, [&](Vertex to, Length step) {
      if (regions_[to] != regions_[from]) join(grid, from, to, step);
    });
  });
}

void VoronoiGraph::join(const GridGraph& grid, Vertex from, Vertex to, Length step) {
  const Edge edge{regions_[to], grid.lengths()[from] + step + grid.lengths()[to], {from, to}};
  if (edge.length < shortest_.length) shortest_ = edge;
  std::vector<Edge>& edges = edges_[regions_[from]];
  const auto known = std::ranges::find(edges, edge.to, &Edge::to);
  if (known == edges.end()) {
    edges.push_back(edge);
  } else if (edge.length < known->length) {
    *known = edge;
  }
}

std::span<const Length> VoronoiGraph::search(std::span<const Vertex> sources, Progress& progress) {
  progress.advance(0);
  lengths_.assign(seeds_.size(), no_path);
  using Arrival = std::pair<Length, Vertex>;
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> waiting;
  for (const Vertex source : sources) waiting.emplace(lengths_[source] = 0, source);
  while (!waiting.empty()) {
    const auto [length, from] = waiting.top();
    waiting.pop();
    if (length > lengths_[from]) continue;
    for (const Edge& edge : edges_[from]) {
      if (length + edge.length < lengths_[edge.to]) waiting.emplace(lengths_[edge.to] = length + edge.length, edge.to);
    }
  }
  return lengths_;
}

std::vector<cv::Point> VoronoiGraph::closest_path(const GridGraph& grid) const {
  std::vector<cv::Point> path;
  if (shortest_.length == no_path) return path;
  for (Vertex at : shortest_.crossing) {
    std::ranges::reverse(path);
    path.push_back(grid.cell(at));
    while (grid.lengths()[at] > 0) {
      grid.for_each_parent(at, [&, region = regions_[at]](Vertex parent) {
        if (regions_[parent] == region) at = parent;
      });
      path.push_back(grid.cell(at));
    }
  }
  return path;
}

std::vector<Vertex> lattice_seeds(const GridGraph& grid, std::span<const Vertex> preferred, std::size_t count) {
  int side = cvCeil(std::sqrt(static_cast<double>(grid.open_cells()) / static_cast<double>(count)));
  Squares squares(grid, side);
  Progress progress("sampling the map", 1);
  InterruptCheck check(progress);
  const auto offer = [&](Vertex vertex, bool is_preferred) {
    check();
    squares.offer(vertex, is_preferred);
  };
  for (const Vertex vertex : preferred) offer(vertex, true);
  if (preferred.size() < grid.open_cells()) grid.for_each_vertex([&](Vertex vertex) { offer(vertex, false); });
  std::vector<Vertex> seeds = squares.chosen();

  // Narrow corridors cross more squares than their area suggests.
  while (seeds.size() > 2 * count) {
    side += (side + 1) / 2;
    Squares larger(grid, side);
    for (const Vertex seed : seeds) larger.offer(seed, std::ranges::binary_search(preferred, seed));
    seeds = larger.chosen();
  }
  return seeds;
}

}  // namespace mapsight::basefinder
