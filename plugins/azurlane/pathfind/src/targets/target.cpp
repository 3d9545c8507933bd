#include "targets/target.hpp"

#include "routing/route_search.hpp"
#include "targets/future.hpp"
#include "targets/ranking.hpp"
#include "wording.hpp"

namespace mapsight::pathfind {
namespace {

/// Each costs a search. A campaign map has at most six cells for its boss.
constexpr std::size_t most_boss_cells = 16;

/// The nearest of some cells, by fights and then by cost, that is not the fleet's own.
Target nearest_of(const Sea& sea, const std::vector<int>& cells, const std::string& why) {
  Target best;
  const RouteSearch search(sea);
  for (const int cell : cells) {
    Target target{
        .cell = cell, .route = search.route_to(cell), .reason = sea.name(cell) + why, .urgency = Urgency::last_resort};
    if (cell != sea.fleet && target.route && !boss_among_blockers(sea, *target.route) && better(target, best))
      best = std::move(target);
  }
  return best;
}

/// With nothing in sight to fight: a cell that may hide a hostile.
Target last_resort(const Sea& sea) {
  std::vector<int> patrolled;
  std::vector<int> suspected;
  for (int cell = 0; cell < sea.size(); ++cell) {
    if (sea.cells[cell].patrolled) patrolled.push_back(cell);
    if (sea.cells[cell].suspected != Thing::nothing && !sea.cells[cell].hostile()) suspected.push_back(cell);
  }
  if (!suspected.empty()) return nearest_of(sea, suspected, " may hide a hostile, and none is in reach elsewhere");
  if (patrolled.empty()) return {};
  // Trying each in turn meets the enemy. Staying by the nearest might keep in step with it for ever.
  for (std::size_t i = 0; i < patrolled.size(); ++i) {
    const int cell = patrolled[(static_cast<std::size_t>(sea.moves) / 3 + i) % patrolled.size()];
    if (Target target = nearest_of(sea, {cell}, " is on the way of a bouncing enemy"); target.route) return target;
  }
  return {};
}

std::string why_no_target(const Sea& sea) {
  const auto hostile = std::ranges::find_if(sea.cells, &SeaCell::hostile);
  if (hostile != sea.cells.end()) {
    return "no target can be reached: " + why_no_route(sea, static_cast<int>(hostile - sea.cells.begin()));
  }
  const auto unseen = static_cast<int>(std::ranges::count_if(sea.cells, &SeaCell::may_hide_hostile));
  if (unseen == 0) return "the board holds nothing to fight";
  return "nothing to fight is in sight; one may be among " + counted(unseen, "unseen spawn cell");
}

}  // namespace

Target boss_target(const Sea& sea) {
  std::vector<int> cells = boss_cells(sea);
  const bool due = battles_to_boss(sea) == 0;
  std::erase_if(cells, [&](int cell) {
    const SeaCell& there = sea.cells[cell];
    const bool unseen = !there.fleet && (there.thing == Thing::unknown || there.boss_suspected);
    return there.thing != Thing::boss && !(due && unseen);
  });
  cells.resize(std::min(cells.size(), most_boss_cells));

  Target best;
  for (const int cell : cells) {
    Target target = head_for(sea, cell);
    if (best.cell == nowhere || better(target, best)) best = std::move(target);
  }
  if (!best.route) return best;
  const auto blockers = static_cast<int>(best.route->blockers.size());
  best.urgency = Urgency::boss;
  best.reason = sea.cells[best.cell].thing == Thing::boss
                    ? "the boss is on " + sea.name(best.cell)
                    : "the boss is due, and may be on " + sea.name(best.cell) + ", which has not been seen";
  if (best.cell == sea.fleet) best.reason += ", under the fleet";
  if (blockers > 0) best.reason += ", behind " + counted(blockers, "blocker");
  return best;
}

Target head_for(const Sea& sea, int goal) {
  Target target{.cell = goal, .route = find_route(sea, goal), .reason = "the goal was given"};
  if (!target.route) {
    target.reason = why_no_route(sea, goal);
  } else if (sea.cells[sea.fleet].hostile()) {
    target.reason += "; the fleet has to fight " + occupant(sea, sea.fleet) + " first";
  } else if (goal == sea.fleet) {
    target.reason = "the fleet is there already";
  } else if (boss_among_blockers(sea, *target.route)) {
    target.reason += "; the boss is in the way, and beating it ends the map";
  }
  return target;
}

Target choose_target(const Sea& sea, const Policy& policy, bool spare_boss) {
  if (sea.cells[sea.fleet].hostile()) {
    return {.cell = sea.fleet,
            .route = find_route(sea, sea.fleet),
            .reason =
                "the fleet shares its cell with " + occupant(sea, sea.fleet) + ", and cannot sail until it has fought",
            .urgency = Urgency::caught};
  }
  Target boss = spare_boss ? Target{} : boss_target(sea);
  if (boss.route) {
    Target earlier = policy.before_boss.empty() ? Target{} : best_target(sea, policy, policy.before_boss);
    if (!earlier.route) return boss;
    earlier.urgency = Urgency::before_boss;
    earlier.reason = occupant(sea, earlier.cell) + " is to be cleared before the boss";
    return earlier;
  }

  std::vector<TargetKind> kinds{TargetKind::enemy, TargetKind::siren};
  if (policy.mystery > 0) kinds.push_back(TargetKind::mystery);
  if (policy.ammo > 0 || (policy.resupply > 0 && needs_ammo(sea))) kinds.push_back(TargetKind::ammo);
  Target target = best_target(sea, policy, kinds);
  if (!target.route && !spare_boss) target = last_resort(sea);
  if (boss.cell == nowhere) return target.route ? target : Target{.reason = why_no_target(sea)};
  boss.reason = "the boss cannot be reached: " + boss.reason;
  if (!target.route) return boss;
  target.reason += "; " + boss.reason;
  return target;
}

bool better(const Target& one, const Target& other) {
  if (!one.route || !other.route) return one.route.has_value();
  return std::tuple(other.urgency, other.points, one.route->blockers.size(), one.route->cost) <
         std::tuple(one.urgency, one.points, other.route->blockers.size(), other.route->cost);
}

}  // namespace mapsight::pathfind
