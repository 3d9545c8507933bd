#include "why/rivals.hpp"

#include <algorithm>

namespace mapsight::classify {

std::vector<Rival> rivals_for(const Inquiry& inquiry, std::size_t cell,
                              const std::function<bool(const std::string&)>& wanted, double least_share) {
  std::vector<Rival> found;
  for (const Rule& rule : inquiry.options.rules) {
    const ViewCell& then = inquiry.after(rule).cells[cell];
    const auto too_weak = [&](const auto& cue) { return score_of(then, cue.first) < cue.second * least_share; };
    if (rule.shares || std::ranges::any_of(rule.all, too_weak) || !wanted(code_by(rule, then))) continue;
    Rival rival{&rule, code_by(rule, then), conditions_of(rule, inquiry.after(rule), then)};
    for (const Condition& condition : rival.conditions) {
      if (!condition.blocks) continue;
      rival.distance += condition.part->forbids ? 1 - condition.threshold / condition.score : 1 - condition.share();
      if (!condition.part->forbids) rival.least_share = std::min(rival.least_share, condition.share());
    }
    if (rival.least_share >= least_share) found.push_back(std::move(rival));
  }
  std::ranges::stable_sort(found, {}, &Rival::distance);
  return found;
}

}  // namespace mapsight::classify
