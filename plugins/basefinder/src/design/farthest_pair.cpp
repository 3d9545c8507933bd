#include <algorithm>
#include <limits>

#include "design/placement.hpp"

namespace mapsight::basefinder {
namespace {

/// A site that may yet be an end of the best pair, and bounds on its distance to the farthest other such site.
struct Contender {
  cv::Point site;
  int at_least = 0;
  int at_most = std::numeric_limits<int>::max();
};

}  // namespace

Bases farthest_pair(Surveyor& surveyor, std::span<const cv::Point> sites) {
  std::vector<Contender> contenders;
  contenders.reserve(sites.size());
  for (const cv::Point site : sites) contenders.push_back({site});

  Bases best{{sites.front(), sites.front()}};
  // Sweeps alternate: one from the rim may raise the best pair, and one from the middle lowers the most bounds.
  for (bool from_rim = true; !contenders.empty(); from_rim = !from_rim) {
    const cv::Point source = from_rim ? std::ranges::max_element(contenders, {}, &Contender::at_most)->site
                                      : std::ranges::min_element(contenders, {}, &Contender::at_least)->site;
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
    }
    std::erase_if(contenders, [&](const Contender& contender) { return contender.at_most <= best.distance; });
  }
  std::ranges::sort(best.positions, in_reading_order);
  return best;
}

}  // namespace mapsight::basefinder
