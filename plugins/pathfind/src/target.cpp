#include "target.hpp"

#include "future.hpp"
#include "ranking.hpp"
#include "wording.hpp"

namespace mapsight::pathfind {
namespace {

/// Each costs a search. A campaign map has at most six cells for its boss.
constexpr std::size_t most_boss_cells = 16;

/// The boss, or an unseen cell that may hold it once it is due. It has no cell before then.
Target boss_target(const Sea& sea) {
  std::vector<int> cells = boss_cells(sea);
  const bool due = battles_to_boss(sea) == 0;
  std::erase_if(cells, [&](int cell) {
    const Thing thing = sea.cells[cell].thing;
    return thing != Thing::boss && !(due && thing == Thing::unknown);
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
  if (blockers > 0) best.reason += ", behind " + counted(blockers, "blocker");
  return best;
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

Target head_for(const Sea& sea, int goal) {
  Target target{.cell = goal, .route = find_route(sea, goal), .reason = "the goal was given"};
  if (!target.route) {
    target.reason = why_no_route(sea, goal);
  } else if (goal == sea.fleet) {
    target.reason = "the fleet is there already";
  } else if (boss_among_blockers(sea, *target.route)) {
    target.reason += "; the boss is in the way, and beating it ends the map";
  }
  return target;
}

Target choose_target(const Sea& sea, const Policy& policy) {
  Target boss = boss_target(sea);
  if (boss.route) {
    Target earlier = policy.before_boss.empty() ? Target{} : best_quarry(sea, policy, policy.before_boss);
    if (!earlier.route) return boss;
    earlier.urgency = Urgency::before_boss;
    earlier.reason = occupant(sea, earlier.cell) + " is to be cleared before the boss";
    return earlier;
  }

  std::vector<Quarry> kinds{Quarry::enemy, Quarry::siren};
  if (policy.mystery > 0) kinds.push_back(Quarry::mystery);
  if (policy.ammo > 0) kinds.push_back(Quarry::ammo);
  Target target = best_quarry(sea, policy, kinds);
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
