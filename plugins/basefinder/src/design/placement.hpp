#pragma once

#include "search/grid.hpp"

/// Choosing places for bases among `sites`: vertices of a connected graph, in ascending order.
namespace mapsight::basefinder {

struct Arrangement {
  std::vector<Vertex> bases;  ///< in ascending order
  Length closest = 0;         ///< between the two that are nearest to each other
};

/// The exact farthest pair. With one site, that site twice.
///
/// Searching from one end to find the other misses it on maps with loops. This bounds each site's eccentricity from
/// every search (Takes and Kosters, CIKM 2011), and drops the sites that can no longer beat the best pair.
Arrangement farthest_pair(Graph& graph, std::span<const Vertex> sites);

/// On more open cells than this, `spread_bases` makes its attempts on a coarser graph.
inline constexpr std::size_t largest_searched_whole = 1U << 20U;

/// `count` different sites whose closest two are far apart. It is exact for two. For more the problem is NP-hard:
/// the first attempt grows the farthest pair greedily, which gets at least half the best distance, and the others grow
/// from seeded random sites. Each is then improved by moving one base at a time.
///
/// On a large map the attempts are made on a VoronoiGraph, and only the best is improved on the grid itself.
Arrangement spread_bases(GridGraph& grid, std::span<const Vertex> sites, int count, int attempts,
                         std::size_t largest_whole = largest_searched_whole);

/// The vertices of an objective, of which there is at least one. To reach one of them is to reach it.
using Goal = std::vector<Vertex>;

/// Sites with equal territories and equal races to the objectives, as far as a search finds them. No two are closer
/// than `separation` times the distance that `spread` has, which is what `spread_bases` gave.
///
/// It anneals on a VoronoiGraph, whose table of distances prices an arrangement in microseconds, and then climbs
/// from the best on the grid itself.
Arrangement fair_bases(GridGraph& grid, std::span<const Vertex> sites, const Arrangement& spread,
                       std::span<const Goal> objectives, double separation);

}  // namespace mapsight::basefinder
