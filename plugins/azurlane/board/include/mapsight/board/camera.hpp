#pragma once

#include <algorithm>
#include <mapsight/grid_text.hpp>
#include <mapsight/types/lattice.hpp>
#include <opencv2/core.hpp>

namespace mapsight::board {

/// In tiles. The game takes a shorter swipe for a tap.
inline constexpr double shortest_swipe = 0.25;

/// How far the map moves for a swipe, as a multiple of the finger's way, across and down.
struct SwipeGain {
  cv::Point2d value{1, 1};
  cv::Point2d weight{0, 0};  ///< of the swipes that it was learned from, in tiles squared; 0 for a first guess
};

/// A place for the camera, and the swipe that takes it there from where it is.
struct Stop {
  CellIndex cell;
  cv::Point2d swipe;  ///< in pixels
};

/// Where the latest view lies on the map.
struct Camera {
  std::optional<CellIndex> origin;              ///< the map cell of the view's cell (0, 0); empty while ambiguous
  cv::Matx33d homography = cv::Matx33d::eye();  ///< from the VIEW's tile coordinates to input pixels
  cv::Size picture;                             ///< empty for a board that has had no view
  std::vector<CellIndex> sight;                 ///< the MAP cells in the picture and clear of the HUD: safe to click
  std::optional<cv::Point2d> shift;             ///< the camera's way over the map since the frame before, in tiles
  SwipeGain gain;
  double confidence = 0;           ///< 0 to 1, in the best place for the view, whether or not that was enough
  std::string doubt;               ///< why there is no origin
  bool swipe_ignored = false;      ///< a swipe was reported, and the camera stayed
  std::optional<Stop> centre;      ///< for the cell that the caller asked about
  std::vector<Stop> stops;         ///< the fewest that show every cell in doubt, in an order to visit them
  std::optional<cv::Point2d> aim;  ///< the pixel that the game's camera looks at, if that is not the picture's middle

  [[nodiscard]] bool placed() const { return origin && !picture.empty(); }
  [[nodiscard]] cv::Point2d middle() const {
    return aim.value_or(cv::Point2d((picture.width - 1) / 2.0, (picture.height - 1) / 2.0));
  }

  /// The place under the middle of the picture, in the view's tile coordinates.
  [[nodiscard]] cv::Point2d focus() const { return project(homography.inv(), middle()); }

  /// From a way in tiles to the same way in pixels, at the middle of the picture. The input may be turned or flipped.
  [[nodiscard]] cv::Matx22d axes() const {
    const cv::Point2d at = focus();
    const auto side = [&](cv::Point2d half) { return project(homography, at + half) - project(homography, at - half); };
    const cv::Point2d across = side({0.5, 0});
    const cv::Point2d down = side({0, 0.5});
    return {across.x, down.x, across.y, down.y};
  }

  /// A tile's width and height at the middle of the picture, in pixels.
  [[nodiscard]] cv::Point2d pitch() const {
    const cv::Matx22d sides = axes();
    return {cv::norm(sides.col(0)), cv::norm(sides.col(1))};
  }

  /// False for a homography that is singular, or whose horizon runs through the middle of the picture.
  [[nodiscard]] bool usable() const {
    constexpr double huge = 1e6;
    const cv::Point2d size = pitch();
    return cv::norm(focus()) < huge && cv::norm(size) < huge && std::min(size.x, size.y) > 1 / huge;
  }

  /// Where to click a map cell; empty unless it is in sight.
  [[nodiscard]] std::optional<cv::Point2d> pixel(CellIndex cell) const {
    if (!origin || std::find(sight.begin(), sight.end(), cell) == sight.end()) return std::nullopt;
    return project(homography, {cell.col - origin->col + 0.5, cell.row - origin->row + 0.5});
  }

  /// The finger's way in pixels, x right and y down, that brings a map cell to the middle of the picture.
  [[nodiscard]] std::optional<cv::Point2d> swipe_to_centre(CellIndex cell) const {
    if (!origin || picture.empty()) return std::nullopt;
    const cv::Point2d tiles = focus() - cv::Point2d(cell.col - origin->col + 0.5, cell.row - origin->row + 0.5);
    return axes() * cv::Point2d(tiles.x / gain.value.x, tiles.y / gain.value.y);
  }
};

}  // namespace mapsight::board
