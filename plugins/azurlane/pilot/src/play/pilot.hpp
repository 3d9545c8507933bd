#pragma once

#include <mapsight/board/board.hpp>
#include <mapsight/pathfind/plan.hpp>
#include <mapsight/types/regions.hpp>
#include <mapsight/types/view.hpp>

#include "play/action.hpp"
#include "play/memory.hpp"

namespace mapsight::pilot {

struct Options {
  std::string switch_button = "switch button";  ///< the name of its region of the HUD
  int give_up_after = 200;                      ///< gestures with no battle won and no mystery taken
};

/// One frame, as the other stages have read it. The board has been told of the last gesture.
struct Situation {
  const View* view;  ///< null if it shows no map
  const Regions& hud;
  const board::Board& board;
  const pathfind::Plan& plan;
  bool covered = false;  ///< a dialog or a fade is why it shows none
};

struct Decision {
  Action action;
  board::Gesture gesture;  ///< what to tell the board with the next frame
  Memory memory;
};

/// Judges the last gesture, and chooses the next. In order of precedence, the pilot waits for the game, gives up,
/// finds its bearings, looks at the map (looking.hpp), tries something else if the plan leads nowhere, or follows it.
Decision decide(const Situation& now, const board::Gesture& last, Memory memory, const Options& options);

}  // namespace mapsight::pilot
