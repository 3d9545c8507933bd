#pragma once

#include <mapsight/pathfind/plan.hpp>

#include "targets/policy.hpp"

namespace mapsight::pathfind {

/// Which fleet a plan is for. `roles` has the mob fleet fight all but the boss, and clear the boss fleet's way to that.
enum class Mover { selected, other, best, roles };

/// Plans the way to `goal` or, without one, to the target that the policy chooses. Where there is no way, or no fleet,
/// the plan says why.
Plan make_plan(const board::Board& board, const Policy& policy, std::optional<CellIndex> goal = {},
               Mover mover = Mover::selected);

}  // namespace mapsight::pathfind
