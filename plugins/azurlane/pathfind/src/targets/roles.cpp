#include "targets/roles.hpp"

#include "targets/ranking.hpp"
#include "wording.hpp"

namespace mapsight::pathfind {
namespace {

using board::Role;

/// The blocker of a route that the mob fleet gets to most easily. It has no route if every way is past the boss.
Target easiest_blocker(const Sea& mob, const Route& route) {
  Target best;
  for (const int blocker : route.blockers) {
    Target target = head_for(mob, blocker);
    const auto in_the_way = [&](int cell) { return std::ranges::count(route.blockers, cell) > 0; };
    // Any other fight on its way there would be one more than the boss fleet needs by itself.
    if (target.route && std::ranges::all_of(target.route->blockers, in_the_way) && better(target, best))
      best = std::move(target);
  }
  if (best.route) best.reason = occupant(mob, best.cell) + " blocks the boss fleet's way to the boss";
  return best;
}

}  // namespace

FleetTarget choose_by_roles(Sea mob, const Sea& boss, const Policy& policy) {
  mob.boss_fleet = boss.fleet;
  Target to_boss = boss_target(boss);
  if (to_boss.route) {
    Target earlier = policy.before_boss.empty() ? Target{} : best_target(mob, policy, policy.before_boss);
    if (earlier.route) {
      earlier.reason = occupant(mob, earlier.cell) + " is to be cleared before the boss";
      return {Role::mob, std::move(earlier)};
    }
    Target blocker = easiest_blocker(mob, *to_boss.route);
    return blocker.route ? FleetTarget{Role::mob, std::move(blocker)} : FleetTarget{Role::boss, std::move(to_boss)};
  }
  // A boss that its own fleet cannot reach falls to the other, once that has nothing else to do.
  if (Target target = choose_target(mob, policy, true); target.route) return {Role::mob, std::move(target)};
  Target by_mob = choose_target(mob, policy);
  Target by_boss = choose_target(boss, policy);
  const bool boss_fleet_goes = by_boss.route && (!by_mob.route || by_boss.urgency > by_mob.urgency);
  return boss_fleet_goes ? FleetTarget{Role::boss, std::move(by_boss)} : FleetTarget{Role::mob, std::move(by_mob)};
}

}  // namespace mapsight::pathfind
