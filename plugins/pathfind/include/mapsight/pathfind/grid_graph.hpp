#pragma once

#include <functional>
#include <mapsight/pathfind/graph.hpp>
#include <opencv2/core/mat.hpp>

namespace mapsight::pathfind {

// Within these bounds, the sum of three paths over 2^26 cells fits in a Length.
inline constexpr double least_cost = 0.1;
inline constexpr double greatest_cost = 100;

/// A thin wall between a square cell and the next, as bits.
inline constexpr std::uint8_t fence_on_right = 1;
inline constexpr std::uint8_t fence_below = 2;

/// What a step costs: its length, 1 or sqrt(2), times the mean cost of its two cells.
struct Metric {
  bool diagonals = false;     ///< a diagonal step needs both cells beside it open
  cv::Mat1b terrain;          ///< for each cell, an index into `costs`; empty when every cell costs 1
  std::vector<double> costs;  ///< each is rounded to three decimals
  bool hexagons = false;  ///< axial columns and rows: ±(1, -1) is a step of length 1 too, and there are no diagonals
  bool by_entering = false;  ///< a step costs its length times the cost of its second cell alone
  cv::Mat1b fences;  ///< each cell's; empty if there are none. No step crosses one, or passes its end diagonally

  /// Whether a distance is a whole number of steps.
  [[nodiscard]] bool counts_steps() const { return !diagonals && terrain.empty(); }
};

/// The open cells of a map as a graph. Vertices are numbered in reading order, with gaps at the walls. A plugin that
/// makes one links the library mapsight::grid_search.
///
/// The search is Dijkstra's with a bucket queue (Dinitz, 1978). No step is shorter than a bucket is wide, so the
/// vertices in the first bucket are final in any order. With equal steps that is a breadth-first search.
class GridGraph final : public Graph {
 public:
  /// Is shown the vertices whose lengths have just become final. No shortest path joins two of one call.
  using Settled = std::function<void(std::span<const Vertex>)>;

  explicit GridGraph(const cv::Mat1b& open, const Metric& metric = {});

  std::span<const Length> search(std::span<const Vertex> sources, Progress& progress) override;
  std::span<const Length> search(std::span<const Vertex> sources, Progress& progress, const Settled& settled);

  [[nodiscard]] cv::Size size() const { return size_; }
  [[nodiscard]] Vertex vertex(cv::Point cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
  [[nodiscard]] std::vector<Vertex> vertices(std::span<const cv::Point> cells) const;
  /// The non-zero cells of a picture of the map's size, in reading order.
  [[nodiscard]] std::vector<Vertex> vertices(const cv::Mat1b& cells) const;
  [[nodiscard]] cv::Point cell(Vertex vertex) const {
    return {static_cast<int>(vertex % stride_) - 1, static_cast<int>(vertex / stride_) - 1};
  }

  /// Every vertex's number is below this.
  [[nodiscard]] std::size_t vertex_limit() const { return lengths_.size(); }
  [[nodiscard]] std::size_t open_cells() const { return open_cells_; }
  /// A length in cells of cost 1.
  [[nodiscard]] double distance(Length length) const { return static_cast<double>(length) / unit_; }

  /// The last search's result. Walls have a negative length.
  [[nodiscard]] std::span<const Length> lengths() const { return lengths_; }
  [[nodiscard]] int searches() const { return searches_; }

  template <class Visit>
  void for_each_vertex(Visit visit) const {
    for (const auto& [first, last] : runs_) {
      for (Vertex vertex = first; vertex < last; ++vertex) visit(vertex);
    }
  }

  /// Calls `visit(neighbour, step)` with the length of each step that can be taken from a vertex.
  template <class Visit>
  void for_each_edge(Vertex from, Visit visit) const {
    if (!fences_.empty()) return for_each_fenced_edge(from, visit);
    const Length* lengths = lengths_.data();
    const std::uint8_t* terrain = terrain_.empty() ? nullptr : terrain_.data;
    const Length* costs = step_costs_.data() + (terrain != nullptr ? terrain[from] * terrains_ : 0);
    const auto step_to = [&](Vertex to, Length length) {
      if (lengths[to] < 0) return false;
      visit(to, length * costs[terrain != nullptr ? terrain[to] : 0]);
      return true;
    };
    const bool left = step_to(from - 1, straight_);
    const bool right = step_to(from + 1, straight_);
    const auto step_to_row = [&](Vertex to) {
      if (!step_to(to, straight_) || diagonal_ == 0) return;
      if (left) step_to(to - 1, diagonal_);
      if (right) step_to(to + 1, diagonal_);
    };
    step_to_row(from - stride_);
    step_to_row(from + stride_);
    if (!hexagons_) return;
    step_to(from - stride_ + 1, straight_);
    step_to(from + stride_ - 1, straight_);
  }

  /// Calls `visit(parent)` for each neighbour by which a shortest path of the last search arrives at a vertex.
  template <class Visit>
  void for_each_parent(Vertex child, Visit visit) const {
    for_each_edge(child, [&](Vertex other, Length step) {
      if (by_entering_) step = step / step_cost(child, other) * step_cost(other, child);
      if (lengths_[other] == lengths_[child] - step) visit(other);
    });
  }

 private:
  template <class Visit>
  void for_each_fenced_edge(Vertex from, Visit& visit) const {
    const auto joins = [&](Vertex a, Vertex b) {
      const Vertex first = std::min(a, b);
      return lengths_[b] >= 0 && (fences_[first] & (std::max(a, b) == first + 1 ? fence_on_right : fence_below)) == 0;
    };
    const auto step_to = [&](Vertex to, Length length) {
      visit(to, length * (terrain_.empty() ? step_costs_.front() : step_cost(from, to)));
    };
    for (const Vertex to : {from - 1, from + 1, from - stride_, from + stride_}) {
      if (joins(from, to)) step_to(to, straight_);
    }
    for (const Vertex row : {from - stride_, from + stride_}) {
      for (const Vertex column : {from - 1, from + 1}) {
        const Vertex to = row + column - from;
        if (diagonal_ != 0 && joins(from, row) && joins(from, column) && joins(row, to) && joins(column, to))
          step_to(to, diagonal_);
      }
    }
  }

  [[nodiscard]] Length step_cost(Vertex from, Vertex to) const {
    return step_costs_[terrain_.data[from] * terrains_ + terrain_.data[to]];
  }
  void clear_lengths();
  void price_steps(const Metric& metric);

  cv::Size size_;
  bool hexagons_;
  bool by_entering_;
  Vertex stride_;
  std::vector<Length> lengths_;                  ///< of the map with a wall round it
  std::vector<std::pair<Vertex, Vertex>> runs_;  ///< of open cells, each without its end
  std::size_t open_cells_ = 0;
  cv::Mat1b terrain_;                 ///< by vertex
  std::vector<std::uint8_t> fences_;  ///< likewise
  std::size_t terrains_ = 1;
  std::vector<Length> step_costs_;  ///< for each two terrains
  Length straight_ = 1;
  Length diagonal_ = 0;
  double unit_ = 1;
  int searches_ = 0;
};

}  // namespace mapsight::pathfind
