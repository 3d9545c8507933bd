#pragma once

#include "search/grid.hpp"

namespace mapsight::basefinder {

/// A small graph that stands for a large one (Mehlhorn, 1988). Its vertices are chosen cells, the seeds, numbered as
/// they were given. Each cell belongs to the region of its nearest seed, and two seeds whose regions touch are joined
/// by the shortest path that stays in the two. So no path here is shorter than on the grid.
class VoronoiGraph final : public Graph {
 public:
  static constexpr std::size_t max_seeds = 65'535;

  /// The seeds are different cells. Takes one search of the grid.
  VoronoiGraph(GridGraph& grid, std::vector<Vertex> seeds, Progress& progress);

  std::span<const Length> search(std::span<const Vertex> sources, Progress& progress) override;

  [[nodiscard]] const std::vector<Vertex>& seeds() const { return seeds_; }
  /// The cells in each seed's region.
  [[nodiscard]] const std::vector<int>& areas() const { return areas_; }
  /// The seed that is nearest to a vertex of the grid, which some seed reaches.
  [[nodiscard]] Vertex region_of(Vertex cell) const { return regions_[cell]; }

  /// Between the two seeds that are closest, or `no_path`. This one length is the same as on the grid.
  [[nodiscard]] Length closest_length() const { return shortest_.length; }
  /// The cells of the shortest path between the two seeds that are closest, if any two connect. The grid has not
  /// been searched since this graph was made.
  [[nodiscard]] std::vector<cv::Point> closest_path(const GridGraph& grid) const;

 private:
  struct Edge {
    Vertex to = 0;
    Length length = no_path;
    std::array<Vertex, 2> crossing{};  ///< the step of the grid from one region into the other
  };

  void join(const GridGraph& grid, Vertex from, Vertex to, Length step);

  std::vector<Vertex> seeds_;
  std::vector<std::uint16_t> regions_;
  std::vector<int> areas_;
  std::vector<std::vector<Edge>> edges_;
  Edge shortest_;
  std::vector<Length> lengths_;
};

/// About `count` seeds spread over the grid, and at most twice as many, in reading order. The grid is cut into
/// squares, and each gives the cell nearest its centre: one of `preferred`, if it holds any.
std::vector<Vertex> lattice_seeds(const GridGraph& grid, std::span<const Vertex> preferred, std::size_t count);

}  // namespace mapsight::basefinder
