#include <algorithm>
#include <limits>
#include <utility>

#include "design/placement.hpp"

namespace mapsight::basefinder {
namespace {

/// A site that may yet be an end of the best pair, and bounds on its distance to the farthest other such site.
struct Contender {
  cv::Point site;
  int at_least = 0;
  int at_most = std::numeric_limits<int>::max();
  int from_last = 0;     ///< steps from the last sweep's source
  int from_earlier = 0;  ///< and from the one before
};

/// Sweeps take turns: one from the rim may raise the best pair, one from the middle lowers the most bounds, and one
/// from opposite that closes any loop.
cv::Point source_of_sweep(const std::vector<Contender>& contenders, int sweep) {
  if (sweep % 3 == 0) return std::ranges::max_element(contenders, {}, &Contender::at_most)->site;
  if (sweep % 3 == 1) return std::ranges::min_element(contenders, {}, &Contender::at_least)->site;
  return std::ranges::max_element(contenders, {}, &Contender::from_last)->site;
}

/// Drops the contenders that have no partner more than `best` away both by way of the last source and of the one
/// before. Round a loop all are equally eccentric, and only this tells them apart.
void drop_by_two_sources(std::vector<Contender>& contenders, int reach, int best) {
  // At d: the most steps from the earlier source, among those at least d from the last.
  std::vector<int> most(reach + 1, 0);
  for (const Contender& other : contenders) most[other.from_last] = std::max(most[other.from_last], other.from_earlier);
  for (int away = reach; away > 0; --away) most[away - 1] = std::max(most[away - 1], most[away]);
  std::erase_if(contenders, [&](const Contender& contender) {
    const int needed = best + 1 - contender.from_last;
    return needed > reach || contender.from_earlier + most[needed] <= best;
  });
}

}  // namespace

Bases farthest_pair(Surveyor& surveyor, std::span<const cv::Point> sites) {
  std::vector<Contender> contenders;
  contenders.reserve(sites.size());
  for (const cv::Point site : sites) contenders.push_back({site});

  Bases best{{sites.front(), sites.front()}};
  for (int sweep = 0; !contenders.empty(); ++sweep) {
    const cv::Point source = source_of_sweep(contenders, sweep);
    const cv::Mat1i& steps = surveyor.sweep({&source, 1});
    const auto steps_to = [&](const Contender& contender) { return steps(contender.site); };
    const cv::Point farthest = std::ranges::max_element(contenders, {}, steps_to)->site;
    const int reach = steps(farthest);
    if (reach > best.distance) best = {{source, farthest}, reach};

    // By the triangle inequality. The source's own upper bound becomes `reach`, so every sweep drops at least it.
    for (Contender& contender : contenders) {
      const int away = steps_to(contender);
      contender.at_least = std::max({contender.at_least, away, reach - away});
      contender.at_most = std::min(contender.at_most, reach + away);
      contender.from_earlier = std::exchange(contender.from_last, away);
    }
    if (sweep > 0) drop_by_two_sources(contenders, reach, best.distance);
    std::erase_if(contenders, [&](const Contender& contender) { return contender.at_most <= best.distance; });
  }
  std::ranges::sort(best.positions, in_reading_order);
  return best;
}

}  // namespace mapsight::basefinder
