#pragma once

#include "jump/landmarks.hpp"

namespace mapsight::pathfind::jump {

/// Jump point search (Harabor and Grastien, AAAI 2011): A* over only those cells where a shortest route may turn.
/// It keeps what it learns of the map from one query to the next, so one thread uses it at a time.
class JumpSearch {
 public:
  /// `open` is non-zero on open cells.
  explicit JumpSearch(const cv::Mat1b& open);

  /// The length of the shortest route between two open cells, if there is one.
  std::optional<double> find(cv::Point start, cv::Point goal);

  /// The ends and turns of the route that `find` has just found. Each leg is straight or diagonal.
  [[nodiscard]] std::vector<cv::Point> waypoints() const;

 private:
  static constexpr std::uint32_t at_start = -1;

  /// The best way found to a jump point.
  struct Label {
    Length walked = 0;
    Length ahead = 0;         ///< at least this is left to the goal
    std::uint32_t query = 0;  ///< the one that set it; labels of earlier queries count as unset
    std::uint32_t parent = at_start;
  };

  struct Waiting {
    Length estimate = 0;  ///< of the whole route
    std::uint32_t point = 0;
    Heading heading = east;
  };

  void add_landmark_if_due(cv::Point cell);
  [[nodiscard]] bool sees_goal(cv::Point from) const;
  void offer(std::uint32_t parent, Length walked, Length estimate, std::span<const Jump> jumps);
  Waiting take_best();

  JumpGraph graph_;
  Landmarks landmarks_;
  std::size_t landmark_price_;  ///< about what one takes to measure, in points expanded
  std::size_t expanded_ = 0;    ///< since the last was added
  std::vector<Label> labels_;
  std::vector<Waiting> heap_;
  std::vector<Waiting> ties_;  ///< as good as the point last taken, so they need no sorting
  std::uint32_t query_ = 0;
  cv::Point start_;
  cv::Point goal_;
  std::array<int, headings.size()> approaches_{};  ///< open cells in line behind the goal, by heading on arrival
  std::uint32_t last_ = at_start;                  ///< the point from which the goal was seen
};

}  // namespace mapsight::pathfind::jump
