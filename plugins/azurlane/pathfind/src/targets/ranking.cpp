#include "targets/ranking.hpp"

#include <ranges>

#include "routing/route_search.hpp"
#include "targets/future.hpp"
#include "targets/lookahead.hpp"
#include "wording.hpp"

namespace mapsight::pathfind {
namespace {

/// Bounds the time on a crowded board. A campaign map never has so many targets at once.
constexpr std::size_t most_candidates = 24;

struct Option {
  int cell = nowhere;
  int cost = 0;
  int blockers = 0;
  double points = 0;  ///< before looking ahead, which can only take some away
};

std::optional<TargetKind> kind_of(const SeaCell& cell) {
  if (cell.thing == Thing::boss) return std::nullopt;
  if (cell.hostile()) return cell.thing == Thing::siren || cell.fortress ? TargetKind::siren : TargetKind::enemy;
  if (cell.effect == board::Effect::pickup) return TargetKind::mystery;
  return cell.supply > 0 ? std::optional(TargetKind::ammo) : std::nullopt;
}

double priority_of(const Sea& sea, const SeaCell& cell, const Policy& policy) {
  const auto listed = [](const std::map<std::string, double>& points, char code) {
    const auto entry = points.find(std::string(1, code));
    return entry == points.end() ? 0 : entry->second;
  };
  const std::optional<TargetKind> kind = kind_of(cell);
  if (kind == TargetKind::siren) return policy.siren;
  if (kind == TargetKind::mystery) return policy.mystery;
  if (kind == TargetKind::ammo) return needs_ammo(sea) ? std::max(policy.resupply, policy.ammo) : policy.ammo;
  return cell.thing == Thing::enemy ? listed(policy.sizes, cell.code[0]) + listed(policy.hulls, cell.code[1]) : 0;
}

/// Leaves, of the enemies, only those of the code that is next in the policy's order. Those behind blockers, and those
/// that the order does not list, are not in it. If it leaves none, all stay.
void apply_order(std::vector<Option>& candidates, const Sea& sea, const Policy& policy) {
  const auto is_enemy = [&](const Option& one) { return kind_of(sea.cells[one.cell]) == TargetKind::enemy; };
  const auto rank = [&](const Option& one) {
    const std::array<char, 2>& code = sea.cells[one.cell].code;
    const auto place = std::ranges::find(policy.order, std::string_view(code.data(), code.size()));
    return (is_enemy(one) && one.blockers == 0 ? place : policy.order.end()) - policy.order.begin();
  };
  std::vector<Option> listed;
  std::ranges::copy_if(candidates, std::back_inserter(listed),
                       [&](const auto& one) { return rank(one) < std::ssize(policy.order); });
  // Which are saved must not depend on where the fleet is, or it would turn back from each one that it came near.
  std::ranges::sort(listed, {},
                    [&](const Option& one) { return std::tuple(rank(one), sea.cells[one.cell].weight, one.cell); });
  const int saved = sea.ammo > 0 ? policy.preserve : 0;
  if (std::ssize(listed) <= saved) return;
  listed.erase(listed.begin(), listed.begin() + saved);
  std::erase_if(candidates, [&](const Option& one) {
    return is_enemy(one) &&
           (rank(one) != rank(listed.front()) || std::ranges::count(listed, one.cell, &Option::cell) == 0);
  });
}

/// A fight on the way to ammo that is needed costs nothing, if the boss is still to come after it.
double points_of(const Sea& sea, const SeaCell& cell, const Policy& policy, int blockers) {
  const int owed = cell.supply > 0 && needs_ammo(sea) ? std::min(battles_to_boss(sea).value_or(0) - 1, sea.ammo) : 0;
  return priority_of(sea, cell, policy) - policy.blocker * (blockers > owed ? blockers : 0) -
         policy.weight * cell.weight;
}

/// The most promising first.
std::vector<Option> candidates_for(const Sea& sea, const RouteSearch& search, const Policy& policy,
                                   std::span<const TargetKind> kinds) {
  std::vector<Option> candidates;
  for (int i = 0; i < sea.size(); ++i) {
    const SeaCell& cell = sea.cells[i];
    const std::optional<Effort> effort = search.effort_to(i);
    if (!effort || i == sea.fleet || std::ranges::find(kinds, kind_of(cell)) == kinds.end()) continue;
    const int blockers = effort->fights - (cell.hostile() ? 1 : 0);
    candidates.push_back(
        {i, effort->cost, blockers, points_of(sea, cell, policy, blockers) - policy.travel * effort->cost});
  }
  std::ranges::sort(candidates, {}, [](const Option& one) { return std::tuple(-one.points, one.cost, one.cell); });
  apply_order(candidates, sea, policy);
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
  const double priority = priority_of(sea, cell, policy);
  if (cell.supply > 0 && needs_ammo(sea))
    return subject + " is needed: the fleet has " + std::to_string(sea.ammo) + " left";
  const bool ordered = std::ranges::count(policy.order, std::string_view(cell.code.data(), cell.code.size())) > 0;
  if (ordered && kind_of(cell) == TargetKind::enemy) return subject + " is next in the order of enemies";
  if (priority > 0) return subject + " comes first, with a priority of " + Node::of_number(priority).text;
  const bool plain = priority == 0 && policy.weight * cell.weight == 0;
  return subject +
         (plain ? " is the nearest of the top-ranked targets" : " has the most points, by priority and weight") +
         (best.expected_fights ? "; looking ahead finds none better" : "");
}

}  // namespace

bool needs_ammo(const Sea& sea) {
  const std::optional<int> to_boss = battles_to_boss(sea);
  const bool runs_out = !to_boss || sea.ammo < *to_boss + (sea.boss_fleet == nowhere ? 1 : 0);
  return runs_out && sea.ammo <= board::full_ammo - board::supply_ammo;
}

std::vector<board::Suspect> contenders(const Sea& sea, const Policy& policy, const Target& target,
                                       std::vector<board::Suspect> suspects) {
  if (!target.route || target.urgency != Urgency::ordinary || suspects.empty()) return {};
  const SeaCell& goal = sea.cells[target.cell];
  const double to_beat = points_of(sea, goal, policy, static_cast<int>(target.route->blockers.size()));
  const auto most = [](const std::map<std::string, double>& points) {
    double best = 0;
    for (const auto& entry : points) best = std::max(best, entry.second);
    return best;
  };
  const bool outranked = goal.thing == Thing::enemy && !policy.order.empty() &&
                         policy.order.front() != std::string_view(goal.code.data(), goal.code.size());
  const RouteSearch search(sea);
  std::erase_if(suspects, [&](const board::Suspect& suspect) {
    const int place = sea.number(suspect.cell);
    const std::optional<Effort> effort = search.effort_to(place);
    if (!effort || place == target.cell || (suspect.thing == Thing::mystery && policy.mystery <= 0)) return true;
    SeaCell cell{.thing = suspect.thing, .weight = sea.cells[place].weight};
    cell.effect = suspect.thing == Thing::mystery ? board::Effect::pickup : board::Effect::hostile;
    const double best_kind =
        suspect.thing == Thing::enemy ? most(policy.sizes) + most(policy.hulls) + (outranked ? 1 : 0) : 0;
    return suspect.thing != Thing::boss && points_of(sea, cell, policy, effort->fights) + best_kind <= to_beat;
  });
  return suspects;
}

Target best_target(const Sea& sea, const Policy& policy, std::span<const TargetKind> kinds) {
  const RouteSearch search(sea);
  const bool looks_ahead = policy.look_ahead > 0 && Lookahead::suits(sea);
  std::optional<Lookahead> lookahead;
  Target first;
  Target best;
  for (const Option& candidate : candidates_for(sea, search, policy, kinds)) {
    if (best.route && candidate.points <= best.points) break;
    Target target{.cell = candidate.cell, .route = search.route_to(candidate.cell), .points = candidate.points};
    if (!target.route || boss_among_blockers(sea, *target.route)) continue;
    if (looks_ahead) {
      if (!lookahead) lookahead.emplace(sea);
      // It has lost once its points fall to those of the best so far.
      const double enough = best.route ? (target.points - best.points) / policy.look_ahead : most_fights;
      target.expected_fights = lookahead->fights_after(first_leg(sea, *target.route), enough);
      target.points -= policy.look_ahead * *target.expected_fights;
    }
    if (!first.route) first = target;
    if (!best.route || target.points > best.points) best = std::move(target);
  }
  if (best.route) best.reason = why_chosen(sea, policy, best, first);
  return best;
}

}  // namespace mapsight::pathfind
