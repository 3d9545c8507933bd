#include <algorithm>

#include "design/placement.hpp"

namespace mapsight::basefinder {
namespace {

/// A site that may yet be an end of the farthest pair, with bounds on its distance to the farthest other such site.
struct Eccentricity {
  Vertex site = 0;
  Length at_least = 0;
  Length at_most = no_path;
  Length from_earlier = 0;  ///< the source of the search before the last
};

/// Searches take turns: one from the rim may raise the best pair, one from the middle lowers the most bounds, and one
/// from opposite that closes any loop.
Vertex next_source(const std::vector<Eccentricity>& bounds, int turn) {
  if (turn % 3 == 0) return std::ranges::max_element(bounds, {}, &Eccentricity::at_most)->site;
  if (turn % 3 == 1) return std::ranges::min_element(bounds, {}, &Eccentricity::at_least)->site;
  return std::ranges::max_element(bounds, {}, &Eccentricity::from_earlier)->site;
}

/// Drops the sites that have no partner more than `best` away both by way of the last source and of the one before.
/// Round a loop all are equally eccentric, and only this tells them apart.
void drop_by_two_sources(std::vector<Eccentricity>& bounds, std::span<const Length> from_last, Length reach,
                         Length best) {
  // Sites are binned by their distance from the last source.
  struct Bin {
    Length last = -1;    ///< the greatest distance from the last source in this bin
    Length earlier = 0;  ///< the greatest from the earlier source, in this bin and all beyond
  };
  const Length most_bins = std::clamp<Length>(4 * std::ssize(bounds), 1 << 14, 1 << 22);
  int shift = 0;
  while (reach >> shift >= most_bins) ++shift;
  std::vector<Bin> bins((reach >> shift) + 2);
  for (const Eccentricity& other : bounds) {
    Bin& bin = bins[from_last[other.site] >> shift];
    bin = {std::max(bin.last, from_last[other.site]), std::max(bin.earlier, other.from_earlier)};
  }
  for (std::size_t i = bins.size() - 1; i > 0; --i)
    bins[i - 1].earlier = std::max(bins[i - 1].earlier, bins[i].earlier);

  std::erase_if(bounds, [&](const Eccentricity& one) {
    const Length needed = best + 1 - from_last[one.site];
    if (needed > reach) return true;
    const std::size_t bin = needed >> shift;
    return one.from_earlier + bins[bins[bin].last >= needed ? bin : bin + 1].earlier <= best;
  });
}

}  // namespace

Arrangement farthest_pair(Graph& graph, std::span<const Vertex> sites) {
  Progress progress("finding the farthest pair", sites.size());
  InterruptCheck check(progress);
  std::vector<Eccentricity> bounds;
  bounds.reserve(sites.size());
  for (const Vertex site : sites) {
    check();
    bounds.push_back({site});
  }

  Arrangement best{{sites.front(), sites.front()}};
  for (int turn = 0; !bounds.empty(); ++turn) {
    const Vertex source = next_source(bounds, turn);
    const std::span<const Length> lengths = graph.search({&source, 1}, progress);
    const auto length_to = [&](const Eccentricity& one) { return lengths[one.site]; };
    const Vertex farthest = std::ranges::max_element(bounds, {}, length_to)->site;
    const Length reach = lengths[farthest];
    if (reach > best.closest) best = {{source, farthest}, reach};

    const std::size_t before = bounds.size();
    progress.advance(0);
    if (turn > 0) drop_by_two_sources(bounds, lengths, reach, best.closest);
    // By the triangle inequality. The source's own upper bound becomes `reach`, so every search drops at least it.
    for (Eccentricity& one : bounds) {
      check();
      const Length away = length_to(one);
      one = {one.site, std::max({one.at_least, away, reach - away}), std::min(one.at_most, reach + away), away};
    }
    std::erase_if(bounds, [&](const Eccentricity& one) { return one.at_most <= best.closest; });
    progress.advance(before - bounds.size());
  }
  std::ranges::sort(best.bases);
  return best;
}

}  // namespace mapsight::basefinder
