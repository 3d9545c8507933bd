#include <algorithm>
#include <opencv2/core.hpp>

#include "design/placement.hpp"
#include "search/voronoi_graph.hpp"

namespace mapsight::basefinder {
namespace {

Vertex remotest(std::span<const Vertex> sites, std::span<const Length> lengths) {
  Vertex found = sites.front();
  Length most = 0;
  for (const Vertex site : sites) {
    if (lengths[site] <= most) continue;
    most = lengths[site];
    found = site;
  }
  return found;
}

/// Puts the next base in turn first, and returns the lengths from the others.
std::span<const Length> next_turn(Graph& graph, std::vector<Vertex>& bases, Progress& progress) {
  std::rotate(bases.begin(), bases.begin() + 1, bases.end());
  return graph.search(std::span(bases).subspan(1), progress);
}

/// Moves a base to the site farthest from the others, if it gains by that. No move brings the closest two nearer.
bool move_away(Vertex& base, std::span<const Vertex> sites, std::span<const Length> from_others) {
  const Vertex site = remotest(sites, from_others);
  if (from_others[site] <= from_others[base]) return false;
  base = site;
  return true;
}

/// Moves each base in turn, until none gains by it.
Arrangement relax(Graph& graph, std::span<const Vertex> sites, std::vector<Vertex> bases, Progress& progress) {
  constexpr int most_rounds = 32;  // by then, bases along a corridor only creep towards even spacing
  Length closest = 0;
  bool moved = true;
  for (int round = 0; moved; ++round) {
    moved = false;
    closest = no_path;
    for (std::size_t turn = 0; turn < bases.size(); ++turn) {
      const std::span<const Length> lengths = next_turn(graph, bases, progress);
      if (round < most_rounds && move_away(bases.front(), sites, lengths)) moved = true;
      closest = std::min(closest, lengths[bases.front()]);
    }
  }
  std::ranges::sort(bases);
  return {std::move(bases), closest};
}

/// Moves each base once. That is enough for bases from the coarse graph, which are off by about its seeds' spacing.
Arrangement refine(GridGraph& grid, std::span<const Vertex> sites, std::vector<Vertex> bases) {
  Progress progress("refining the bases", bases.size() + 1);
  for (std::size_t turn = 0; turn < bases.size(); ++turn, progress.advance()) {
    const std::span<const Length> lengths = next_turn(grid, bases, progress);
    move_away(bases.front(), sites, lengths);
  }
  std::ranges::sort(bases);
  return {bases, VoronoiGraph(grid, bases, progress).closest_length()};
}

Arrangement best_attempt(Graph& graph, std::span<const Vertex> sites, int count, int attempts) {
  const Arrangement pair = farthest_pair(graph, sites);
  Progress progress("spreading the bases", attempts);
  cv::RNG random;
  Arrangement best;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    std::vector<Vertex> bases = attempt == 0 ? pair.bases : std::vector{sites[random(sites.size())]};
    while (std::ssize(bases) < count) bases.push_back(remotest(sites, graph.search(bases, progress)));
    Arrangement found = relax(graph, sites, bases, progress);
    if (found.closest > best.closest) best = std::move(found);
    progress.advance();
  }
  return best;
}

/// The best attempt among a sample of the sites, or nothing if the sample is too small.
std::vector<Vertex> coarse_attempt(GridGraph& grid, std::span<const Vertex> sites, int count, int attempts,
                                   std::size_t seeds) {
  Progress progress("coarsening the map", 1);
  VoronoiGraph coarse(grid, lattice_seeds(grid, sites, seeds), progress);
  std::vector<Vertex> coarse_sites;
  for (Vertex seed = 0; seed < coarse.seeds().size(); ++seed) {
    if (std::ranges::binary_search(sites, coarse.seeds()[seed])) coarse_sites.push_back(seed);
  }
  if (std::ssize(coarse_sites) < count) return {};
  std::vector<Vertex> bases = best_attempt(coarse, coarse_sites, count, attempts).bases;
  for (Vertex& base : bases) base = coarse.seeds()[base];
  return bases;
}

}  // namespace

Arrangement spread_bases(GridGraph& grid, std::span<const Vertex> sites, int count, int attempts,
                         std::size_t largest_whole) {
  if (count == 2) return farthest_pair(grid, sites);
  if (grid.open_cells() > largest_whole) {
    constexpr std::size_t cells_per_seed = 64;  // of the largest map that is searched whole
    const std::size_t seeds = std::min(largest_whole / cells_per_seed + 1, VoronoiGraph::max_seeds / 2);
    std::vector<Vertex> bases = coarse_attempt(grid, sites, count, attempts, seeds);
    if (!bases.empty()) return refine(grid, sites, std::move(bases));
  }
  return best_attempt(grid, sites, count, attempts);
}

}  // namespace mapsight::basefinder
