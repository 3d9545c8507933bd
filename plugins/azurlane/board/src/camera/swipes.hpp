#pragma once

#include <mapsight/board/board.hpp>

#include "placing/odds.hpp"
#include "tracking/track.hpp"

namespace mapsight::board {

/// Where the camera is expected to be, given where it was and what was done since. It either obeyed the swipe,
/// or stayed, or glided to something, or went anywhere.
class MotionPrior {
 public:
  /// `places` is the number of places that the camera can take.
  MotionPrior(const Board& board, const Report& report, const Odds& odds, int places);

  /// The probability of the place whose focus, in the map's tile coordinates, is given.
  [[nodiscard]] double at(cv::Point2d focus) const;

 private:
  struct Guess {
    double chance;
    cv::Point2d focus;
    cv::Point2d spread;  ///< standard deviations, in tiles
  };

  /// With no swipe, the camera glides to a fleet that is selected, to the boss as it appears, and through a portal.
  void expect_glides(const Board& board, const Report& report, double unexplained);

  std::vector<Guess> guesses_;
  double anywhere_;
};

/// Sets the shift between two placed cameras and whether the swipe was ignored, and learns the gain from it.
void follow_camera(const Camera& before, Camera& now, const std::optional<cv::Point2d>& swipe, const Board& board);

}  // namespace mapsight::board
