#pragma once

#include <mapsight/canvas.hpp>
#include <mapsight/value.hpp>

namespace mapsight::tiles {

/// The cheapest way from one cell to another.
struct Route {
  static constexpr std::string_view type_name = "route";

  /// From the start to the goal, as the view numbers them, so a cell beyond it may be negative. Empty if there is no
  /// way.
  std::vector<cv::Point> cells;
  std::vector<cv::Point2d> pixels;      ///< the centre of each
  std::vector<std::string> directions;  ///< of each move on the screen, such as "up" or "down-left"
  double cost = 0;
  std::string reason;  ///< why there is no way
};

void to_json(Json& json, const Route& route);
std::string to_text(const Route& route);
void draw(Canvas& canvas, const Route& route);

}  // namespace mapsight::tiles
