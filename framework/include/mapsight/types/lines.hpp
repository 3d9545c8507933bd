#pragma once

#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>
#include <vector>

namespace mapsight {

/// The coordinates that peaks and lines are held in: working pixels, right and down from the input's centre. So one
/// set of distances suits every resolution and shape of screen. JSON and drawings are in input pixels as usual.
struct Screen {
  cv::Size picture;  ///< of the input
  double scale = 1;  ///< input pixels to a working pixel

  [[nodiscard]] cv::Point2d centre() const { return {(picture.width - 1) / 2.0, (picture.height - 1) / 2.0}; }
  [[nodiscard]] cv::Point2d to_input(cv::Point2d point) const { return centre() + point * scale; }
  [[nodiscard]] cv::Point2d from_input(cv::Point2d point) const { return (point - centre()) / scale; }

  bool operator==(const Screen&) const = default;
};

/// Points that may lie on lines.
struct Peaks {
  static constexpr std::string_view type_name = "peaks";

  Screen screen;
  std::vector<cv::Point2f> vertical;    ///< found along rows, so on vertical lines
  std::vector<cv::Point2f> horizontal;  ///< found down columns
};

/// A straight line, written so that one form serves both directions: across = mid + slope * along.
/// For a vertical line `across` is x and `along` is y; for a horizontal one they swap.
struct Line {
  double mid = 0;       ///< where it crosses the middle of the screen
  double slope = 0;     ///< across for each pixel along
  double anchor = 0;    ///< the place along it where it is known best: the mean of its peaks
  int votes = 0;        ///< how many peaks lie on it; 0 for a line that was filled in
  bool border = false;  ///< it looks like the board's rim, not a seam between tiles

  [[nodiscard]] double at(double along) const { return mid + slope * along; }
};

/// Straight lines in a picture.
struct Lines {
  static constexpr std::string_view type_name = "lines";

  Screen screen;
  std::vector<Line> vertical;    ///< left to right; in perspective they lean
  std::vector<Line> horizontal;  ///< top to bottom
};

void to_json(Json& json, const Peaks& peaks);
void draw(Canvas& canvas, const Peaks& peaks);

void to_json(Json& json, const Lines& lines);
void draw(Canvas& canvas, const Lines& lines);

}  // namespace mapsight
