#pragma once

#include <functional>

#include "tracking/evidence.hpp"
#include "tracking/moves.hpp"
#include "tracking/track.hpp"

/// While a pilot plays, a view is weighed only once the game is at rest. The rules say what must follow a gesture, and
/// the clock says whether that is over.
namespace mapsight::board {

/// Weighs each branch of a move by when the map went and came back, and by its being over by now. Returns whether
/// nearly all the probability is on branches that are. `evidence` is null for a view that could not be placed.
bool weigh_timing(const Map& map, Branches& branches, const Evidence* evidence, const Waiting& waiting,
                  const Timing& timing);

/// How the frames of a wait change the odds that a move which nobody reported was a battle.
double battle_odds(const Waiting& waiting);

/// Makes a board from the one before, which may be null.
using Tracker = std::function<Board(const Board* before, const Report& report)>;

/// A frame of a game that a pilot plays.
struct Tick {
  const View* view = nullptr;  ///< null if the frame shows no map
  bool torn = false;           ///< it has the map, but cannot be read
  std::optional<double> time;
  double pace = 0.5;  ///< the seconds between frames with no time, until that is judged
};

/// Runs the tracker if the game may be at rest. Otherwise the board is `previous`, or else `start`, and is waiting.
Board track_at_rest(const Tracker& tracker, const Board* previous, const Board& start, const Tick& tick, Report report,
                    const Timing& timing);

}  // namespace mapsight::board
