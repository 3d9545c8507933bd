#pragma once

#include <mapsight/basefinder/bases.hpp>

#include "design/ground.hpp"

/// Choosing among `sites`, which lie on the surveyor's ground, those that are farthest apart on foot.
namespace mapsight::basefinder {

/// The exact farthest pair, in reading order. With one site, that site twice.
///
/// Sweeping from one end to find the other misses it on maps with loops. This bounds each site's eccentricity from
/// every sweep (Takes and Kosters, CIKM 2011), and drops the sites that can no longer beat the best pair.
Bases farthest_pair(Surveyor& surveyor, std::span<const cv::Point> sites);

/// `count` different sites, in reading order, whose closest two are far apart. It is exact for two. For more the
/// problem is NP-hard: the first attempt grows the farthest pair greedily, which gets at least half the best distance,
/// and the others grow from seeded random sites. Each is then improved by moving one base at a time.
Bases spread_bases(Surveyor& surveyor, std::span<const cv::Point> sites, int count, int attempts);

}  // namespace mapsight::basefinder
