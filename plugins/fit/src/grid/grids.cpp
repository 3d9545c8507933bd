// The forms of lines::Grids, which this library outputs.

#include <mapsight/canvas.hpp>
#include <mapsight/lines/grids.hpp>
#include <nlohmann/json.hpp>

namespace mapsight::lines {
namespace {

/// Green for a line, blue where pieces hide it, and red for neither.
Rgb link_colour(const Link& link) {
  return {cvRound(255 * (1 - link.support)), cvRound(110 * (link.support + link.line)),
          cvRound(255 * (link.support - link.line))};
}

}  // namespace

void to_json(Json& json, const Grids& grids) {
  json = Json::array();
  for (const Grid& grid : grids.all) {
    Json corners = Json::array();
    for (const cv::Point2d& corner : corners_of(grid.homography, grid.extent)) {
      corners.push_back({rounded(corner.x), rounded(corner.y)});
    }
    json.push_back({{"cells", {grid.extent[0].cells(), grid.extent[1].cells()}},
                    {"corners", corners},
                    {"support", rounded(grid.inside(grid.extent).mean())}});
  }
}

/// Each grid's outline, and the middle of each link in it and just outside.
void draw(Canvas& canvas, const Grids& grids) {
  for (const Grid& grid : grids.all) {
    canvas.outline(corners_of(grid.homography, grid.extent), {255, 190, 40});
    for (int axis = 0; axis < 2; ++axis) {
      for (int line = grid.extent[axis].first; line <= grid.extent[axis].last; ++line) {
        for (int cell = grid.extent[1 - axis].first - 1; cell <= grid.extent[1 - axis].last; ++cell) {
          const Link link = grid.link(axis, line, cell);
          const auto at = [&](double along) { return project(grid.homography, on_line(axis, line, cell + along)); };
          if (link.in_sight) canvas.line(at(0.3), at(0.7), link_colour(link), 2);
        }
      }
    }
  }
}

}  // namespace mapsight::lines
