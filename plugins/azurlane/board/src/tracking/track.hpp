#pragma once

#include <mapsight/board/board.hpp>
#include <mapsight/board/rules/timing.hpp>
#include <mapsight/types/regions.hpp>
#include <mapsight/types/view.hpp>
#include <span>

#include "placing/odds.hpp"

/// One frame's work on a board, from the view to the next camera positions.
namespace mapsight::board {

struct TrackOptions {
  Odds odds;
  double sure = 0.9;  ///< the least probability at which a view is placed
  int fleets = 2;
  cv::Point2d gain{1, 1};         ///< until one is learned
  std::optional<int> boss_fleet;  ///< its number; the last if none is given
  std::vector<int> step_limits;   ///< by fleet, on a map that has a limit
  Timing timing;
  std::span<const Board> sisters;  ///< the starting boards of maps that a caller may have taken for the one given
};

/// What the caller passes with a frame.
struct Report {
  std::optional<cv::Point2d> swipe;  ///< the finger's way since the frame before, in pixels
  std::vector<std::string> moved;    ///< the cells that the selected fleet was sent to, in order
  std::optional<int> battles;        ///< won so far
  std::string centre;                ///< a cell whose swipe is wanted
  bool switched = false;             ///< the Switch button was tapped
  bool complete = false;             ///< nothing else was done, as when a pilot plays
  const Waiting* waiting = nullptr;  ///< for a pilot: the frames since its gesture

  /// No fleet can have moved since the frame before.
  [[nodiscard]] bool camera_only() const { return moved.empty() && (swipe || complete); }
};

/// Whether a view or a hand-written file has put anything on a board. If not, its map is only a guess.
bool has_sightings(const Board& board);

/// Places a view on the best-fitting of some maps, given as their starting boards, and merges it into `previous`, which
/// may be null. A view that cannot be placed is not merged. Throws Error when `previous` is of none of the maps.
Board track(std::span<const Board> maps, const Board* previous, const View& view, const Regions& hud,
            const Report& report, const TrackOptions& options);

/// The same with no map: the board is built from the views.
Board explore(const Board* previous, const View& view, const Regions& hud, const Report& report,
              const TrackOptions& options);

}  // namespace mapsight::board
