#pragma once

#include <mapsight/board/gesture.hpp>

namespace mapsight::pilot {

/// What the pilot carries from frame to frame, beside the board and its last gesture.
struct Memory {
  static constexpr std::string_view type_name = "pilot_memory";

  int format = 1;
  int progress = 0;          ///< the most battles and mysteries that the board has had on record
  int idle = 0;              ///< gestures since that rose
  int failures = 0;          ///< gestures in a row that did nothing, or after which the view was not placed
  int selected = 0;          ///< the index of the selected fleet, when the last gesture was given
  int scans = 0;             ///< swipes to look at the map, since the last move
  int nudges = 0;            ///< swipes since a map last showed
  double blind_since = 0;    ///< the last frame that was read or had a reason not to be, in seconds after the gesture
  bool auto_search = false;  ///< the last frame with a map showed the game playing by itself
  bool on_supply = false;    ///< the last move was to end on a supply of ammo
};

void describe(Record<Memory>& memory);

}  // namespace mapsight::pilot

namespace mapsight::board {

void describe(Record<Gesture>& gesture);

}  // namespace mapsight::board
