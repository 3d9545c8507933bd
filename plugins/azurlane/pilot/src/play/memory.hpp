#pragma once

#include <mapsight/board/gesture.hpp>

namespace mapsight::pilot {

/// What the pilot carries from frame to frame, beside the board and its last gesture.
struct Memory {
  static constexpr std::string_view type_name = "pilot_memory";

  int format = 1;
  int progress = 0;        ///< the most battles and mysteries that the board has had on record
  int idle = 0;            ///< gestures since that rose
  int failures = 0;        ///< gestures in a row that did nothing, or after which the view was not placed
  int selected = 0;        ///< the index of the selected fleet, when the last gesture was given
  int scans = 0;           ///< swipes to look at the map, since the last move
  bool under_way = false;  ///< a target was chosen after the last progress, and the fleet has been sent towards it
  int fleet_searches = 0;  ///< taps on Switch to find the boss fleet

  int remedies = 0;                 ///< tried since the last progress
  int remedied_at = 0;              ///< `idle` when the latest of them began
  std::optional<int> sweep;         ///< the next stop, while the whole map is being looked over
  std::optional<CellIndex> detour;  ///< where the fleet is being sent, in place of the plan's goal
};

void describe(Record<Memory>& memory);

}  // namespace mapsight::pilot

namespace mapsight::board {

void describe(Record<Gesture>& gesture);

}  // namespace mapsight::board
