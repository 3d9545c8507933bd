#include "why/conditions.hpp"

#include <algorithm>

namespace mapsight::classify {
namespace {

double score_for(const RulePart& part, const std::string& cue, const View& view, const ViewCell& cell) {
  if (&part == &in_front_part) {
    const ViewCell* nearer = view.find(cell.col, cell.row + 1);
    return nearer != nullptr ? score_of(*nearer, cue) : 0;
  }
  if (&part != &nowhere_part) return score_of(cell, cue);
  double best = 0;
  for (const ViewCell& any : view.cells) best = std::max(best, score_of(any, cue));
  return best;
}

}  // namespace

double score_of(const ViewCell& cell, std::string_view cue) {
  const Sighting* sighting = strongest(cell.evidence, cue);
  return sighting != nullptr ? sighting->score : 0;
}

std::vector<Condition> conditions_of(const Rule& rule, const View& view, const ViewCell& cell) {
  std::vector<Condition> conditions;
  for (const RulePart* part : rule_parts) {
    const std::size_t first = conditions.size();
    for (const auto& [cue, threshold] : rule.*part->cues) {
      Condition condition{part, cue, threshold, score_for(*part, cue, view, cell)};
      condition.blocks = condition.reached() == part->forbids;
      if (!part->one_will_do || conditions.size() == first) {
        conditions.push_back(std::move(condition));
      } else if (condition.share() > conditions.back().share()) {
        conditions.back() = std::move(condition);
      }
    }
  }
  return conditions;
}

}  // namespace mapsight::classify
