#pragma once

#include "placing/place.hpp"

namespace mapsight::board {

/// The board that a view belongs to, as it was before the view, and the view's place on it.
struct Chosen {
  Board board;
  Fit fit;
  std::string doubt;       ///< why the view is not to be placed; empty if it is
  bool restarted = false;  ///< earlier views proved to be misplaced, so the board has none of them
};

/// `maps` are starting boards, and `previous` may be null. Throws Error when it is of none of the maps.
Chosen choose_map(std::span<const Board> maps, const Board* previous, const Observation& seen, const Report& report,
                  const TrackOptions& options);

}  // namespace mapsight::board
