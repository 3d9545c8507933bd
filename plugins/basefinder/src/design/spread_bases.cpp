#include <algorithm>
#include <limits>
#include <opencv2/core.hpp>

#include "design/placement.hpp"

namespace mapsight::basefinder {
namespace {

cv::Point remotest(std::span<const cv::Point> sites, const cv::Mat1i& steps) {
  return *std::ranges::max_element(sites, {}, [&](cv::Point site) { return steps(site); });
}

/// Moves each base in turn to the site farthest from the others, until none gains by it. No move brings the closest
/// two nearer.
Bases relax(Surveyor& surveyor, std::span<const cv::Point> sites, std::vector<cv::Point> bases) {
  constexpr int most_rounds = 32;  // by then, bases along a corridor only creep towards even spacing
  int closest = 0;
  bool moved = true;
  for (int round = 0; moved; ++round) {
    moved = false;
    closest = std::numeric_limits<int>::max();
    for (std::size_t turn = 0; turn < bases.size(); ++turn) {
      std::rotate(bases.begin(), bases.begin() + 1, bases.end());
      const cv::Mat1i& steps = surveyor.sweep(std::span(bases).subspan(1));
      if (const cv::Point site = remotest(sites, steps); round < most_rounds && steps(site) > steps(bases.front())) {
        bases.front() = site;
        moved = true;
      }
      closest = std::min(closest, steps(bases.front()));
    }
  }
  return {std::move(bases), closest};
}

}  // namespace

Bases spread_bases(Surveyor& surveyor, std::span<const cv::Point> sites, int count, int attempts) {
  Bases pair = farthest_pair(surveyor, sites);
  if (count == 2) return pair;

  cv::RNG random;
  Bases best;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    std::vector<cv::Point> bases = attempt == 0 ? pair.positions : std::vector{sites[random(sites.size())]};
    while (std::ssize(bases) < count) bases.push_back(remotest(sites, surveyor.sweep(bases)));
    if (Bases found = relax(surveyor, sites, bases); found.distance > best.distance) best = std::move(found);
  }
  std::ranges::sort(best.positions, in_reading_order);
  return best;
}

}  // namespace mapsight::basefinder
