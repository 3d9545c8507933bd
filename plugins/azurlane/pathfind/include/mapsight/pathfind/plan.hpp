#pragma once

#include <mapsight/board/board.hpp>
#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>

namespace mapsight::pathfind {

/// Pixels and swipes hold for the picture that was planned on. With no picture, there are neither.
struct Click {
  CellIndex cell;
  std::optional<cv::Point2d> pixel;  ///< where the cell is in sight
  std::optional<cv::Point2d> swipe;  ///< or else the finger's way, in pixels, that brings it to the middle
};

/// Where to go next, and how.
struct Plan {
  static constexpr std::string_view type_name = "plan";

  std::optional<CellIndex> goal;    ///< empty when none was given and there is nothing to go for
  bool reachable = false;           ///< if not, there is only a reason
  int cost = 0;                     ///< the sum over every cell entered
  std::vector<CellIndex> path;      ///< from the fleet's cell to the goal, and on through a portal there
  std::vector<CellIndex> blockers;  ///< the hostile cells to fight before the goal, in order
  std::vector<Click> clicks;
  std::string reason;             ///< why this goal, or why no route
  bool switch_fleet = false;      ///< the route is the other fleet's, which has to be selected first
  std::vector<CellIndex> unseen;  ///< cells of the path that may hold a hostile which has not been seen
  /// The fights expected between the boss's appearance and its own, where looking ahead chose the goal.
  std::optional<double> expected_extra_fights;
  std::optional<cv::Matx33d> homography;   ///< from the map's tile coordinates to input pixels, for drawing
  int fleet = 0;                           ///< the number of the fleet whose route it is; 0 with no route
  bool by_roles = false;                   ///< each fleet has its job
  bool keeps_fleet = false;                ///< the selected fleet is to do everything
  std::vector<board::Suspect> contenders;  ///< things not yet found that would be chosen before the goal
};

void to_json(Json& json, const Plan& plan);
std::string to_text(const Plan& plan);
void draw(Canvas& canvas, const Plan& plan);

}  // namespace mapsight::pathfind
