#pragma once

#include <string>
#include <vector>

namespace mapsight::pilot {

/// The tracker, the planner and the pilot. None has a parameter that names a file.
inline std::vector<std::string> replayable_stages() {
  return {"board.merge", "board.explore", "pathfind.policy", "pathfind.plan", "pilot.play", "pilot.journal"};
}

}  // namespace mapsight::pilot
