#pragma once

#include <mapsight/board/map.hpp>

namespace mapsight::board {

/// How long the game's animations take, in seconds. It takes no input during any of them.
struct Timing {
  double cell = 0.5;   ///< to sail one
  double radar = 3;    ///< from the end of a battle until what it brings has appeared
  double siren = 1.5;  ///< for each, when the sirens' turn comes
  double answer = 1;   ///< a gesture that has shown no effect by then is lost

  static constexpr double latency = 0.1;  ///< from a gesture to its effect, at the least
  static constexpr double engage = 0.5;   ///< from reaching a hostile to the battle's screen
  static constexpr double glide = 0.4;    ///< of the camera, to a fleet that is selected or to the boss
  static constexpr double battle = 3;     ///< the shortest one
  static constexpr double dialog = 1;     ///< the same for a mystery's dialog, or an ambush
};

/// Whether the radar sweeps once so many battles are won. With no table to say, it is taken to.
inline bool radar_follows(const Map& map, int battles) {
  return map.spawns.empty() || map.poor_data || std::ranges::count(map.spawns, battles, &Spawn::battle) > 0;
}

}  // namespace mapsight::board
