#pragma once

#include <mapsight/grid_text.hpp>
#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>

namespace mapsight::board {

/// All that a pilot had the player do since the board last took in a view. A tap may be followed by a
/// swipe, while no map shows.
struct Gesture {
  static constexpr std::string_view type_name = "gesture";

  std::optional<cv::Point2d> swipe;  ///< the finger's way in pixels, right and down
  std::optional<CellIndex> move;     ///< the cell that was tapped
  bool switch_fleet = false;         ///< the Switch button was tapped

  [[nodiscard]] bool made() const { return swipe || move || switch_fleet; }
};

}  // namespace mapsight::board
