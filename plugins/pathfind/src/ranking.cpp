#include "ranking.hpp"

#include "future.hpp"
#include "lookahead.hpp"
#include "route_search.hpp"
#include "wording.hpp"

namespace mapsight::pathfind {
namespace {

/// Bounds the time on a crowded board. A campaign map never has so many targets at once.
constexpr std::size_t most_candidates = 24;

struct Candidate {
  int cell = nowhere;
  int cost = 0;
  double points = 0;  ///< before looking ahead, which can only take some away
};

std::optional<Quarry> quarry_of(Thing thing) {
  if (thing == Thing::enemy) return Quarry::enemy;
  if (thing == Thing::siren) return Quarry::siren;
  if (thing == Thing::mystery) return Quarry::mystery;
  if (thing == Thing::ammo) return Quarry::ammo;
  return std::nullopt;
}

double priority_of(const SeaCell& cell, const Policy& policy) {
  const auto listed = [](const std::map<std::string, double>& points, char code) {
    const auto entry = points.find(std::string(1, code));
    return entry == points.end() ? 0 : entry->second;
  };
  if (cell.thing == Thing::enemy) return listed(policy.sizes, cell.code[0]) + listed(policy.hulls, cell.code[1]);
  if (cell.thing == Thing::siren) return policy.siren;
  return cell.thing == Thing::mystery ? policy.mystery : policy.ammo;
}

/// The most promising first.
std::vector<Candidate> candidates_for(const Sea& sea, const RouteSearch& search, const Policy& policy,
                                      std::span<const Quarry> kinds) {
  std::vector<Candidate> candidates;
  for (int i = 0; i < sea.size(); ++i) {
    const SeaCell& cell = sea.cells[i];
    const std::optional<Effort> effort = search.effort_to(i);
    if (!effort || std::ranges::find(kinds, quarry_of(cell.thing)) == kinds.end()) continue;
    const int blockers = effort->fights - (cell.hostile() ? 1 : 0);
    const double lost = policy.blocker * blockers + policy.travel * effort->cost + policy.weight * cell.weight;
    candidates.push_back({i, effort->cost, priority_of(cell, policy) - lost});
  }
  std::ranges::sort(candidates, {}, [](const Candidate& one) { return std::tuple(-one.points, one.cost, one.cell); });
  candidates.resize(std::min(candidates.size(), most_candidates));
  return candidates;
}

/// `first` is what would have been chosen without looking ahead.
std::string why_chosen(const Sea& sea, const Policy& policy, const Target& best, const Target& first) {
  const std::string subject = occupant(sea, best.cell);
  if (best.cell != first.cell && best.expected_fights && first.expected_fights) {
    const int battles = battles_to_boss(sea).value_or(0);
    return subject + " is the likeliest to block the boss" +
           (battles > 0 ? ", due in " + counted(battles, "battle") : "") + ": after it " +
           decimals(*best.expected_fights) + " fights are expected on the way there, against " +
           decimals(*first.expected_fights) + " after " + sea.name(first.cell);
  }
  const SeaCell& cell = sea.cells[best.cell];
  const double priority = priority_of(cell, policy);
  if (priority > 0) return subject + " comes first, with a priority of " + Node::of_number(priority).text;
  const bool plain = priority == 0 && policy.weight * cell.weight == 0;
  return subject +
         (plain ? " is the nearest of the top-ranked targets" : " has the most points, by priority and weight") +
         (best.expected_fights ? "; looking ahead finds none better" : "");
}

}  // namespace

Target best_quarry(const Sea& sea, const Policy& policy, std::span<const Quarry> kinds) {
  const RouteSearch search(sea);
  const bool looks_ahead = policy.look_ahead > 0 && !boss_cells(sea).empty();
  std::optional<Lookahead> lookahead;
  Target first;
  Target best;
  for (const Candidate& candidate : candidates_for(sea, search, policy, kinds)) {
    if (best.route && candidate.points <= best.points) break;
    Target target{.cell = candidate.cell, .route = search.route_to(candidate.cell), .points = candidate.points};
    if (!target.route || boss_among_blockers(sea, *target.route)) continue;
    if (looks_ahead) {
      if (!lookahead) lookahead.emplace(sea);
      const double fights = lookahead->fights_after(first_leg(sea, *target.route));
      target.expected_fights = fights;
      target.points -= policy.look_ahead * fights;
    }
    if (!first.route) first = target;
    if (!best.route || target.points > best.points) best = std::move(target);
  }
  if (best.route) best.reason = why_chosen(sea, policy, best, first);
  return best;
}

}  // namespace mapsight::pathfind
