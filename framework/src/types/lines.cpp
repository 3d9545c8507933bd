// The forms of peaks, of lines, and of lines in perspective.

#include <mapsight/canvas.hpp>
#include <mapsight/types/perspective.hpp>

#include "types/forms.hpp"

namespace mapsight {
namespace {

constexpr Rgb vertical_colour{110, 235, 255};
constexpr Rgb horizontal_colour{140, 255, 120};

/// Where a line enters and leaves the picture, in input pixels.
std::array<cv::Point2d, 2> ends(const Line& line, bool vertical, const Screen& screen) {
  const cv::Point2d reach = screen.centre() / screen.scale;
  const auto point = [&](double along) {
    return screen.to_input(vertical ? cv::Point2d(line.at(along), along) : cv::Point2d(along, line.at(along)));
  };
  const double along = vertical ? reach.y : reach.x;
  return {point(-along), point(along)};
}

}  // namespace

void to_json(Json& json, const Peaks& peaks) {
  json = {{"vertical", peaks.vertical.size()}, {"horizontal", peaks.horizontal.size()}};
}

void draw(Canvas& canvas, const Peaks& peaks) {
  constexpr double radius = 0.7;
  for (const cv::Point2f& peak : peaks.vertical) canvas.disc(peaks.screen.to_input(peak), radius, vertical_colour);
  for (const cv::Point2f& peak : peaks.horizontal) canvas.disc(peaks.screen.to_input(peak), radius, horizontal_colour);
}

void to_json(Json& json, const Lines& lines) {
  for (const bool vertical : {true, false}) {
    Json& all = json[vertical ? "vertical" : "horizontal"] = Json::array();
    for (const Line& line : vertical ? lines.vertical : lines.horizontal) {
      const auto [from, to] = ends(line, vertical, lines.screen);
      all.push_back({{"from", json_of(from)}, {"to", json_of(to)}, {"votes", line.votes}, {"border", line.border}});
    }
  }
}

void draw(Canvas& canvas, const Lines& lines) {
  constexpr Rgb border_colour{255, 190, 40};
  constexpr Rgb filled_colour{255, 90, 200};
  for (const bool vertical : {true, false}) {
    const Rgb inner_colour = vertical ? vertical_colour : horizontal_colour;
    for (const Line& line : vertical ? lines.vertical : lines.horizontal) {
      const auto [from, to] = ends(line, vertical, lines.screen);
      const Rgb seen_colour = line.border ? border_colour : inner_colour;
      canvas.line(from, to, line.votes > 0 ? seen_colour : filled_colour);
    }
  }
}

void to_json(Json& json, const Convergence& convergence) {
  json["vanishing_point"] = json_of(convergence.lines.screen.to_input(convergence.vanishing));
  to_json(json, convergence.lines);
}

void draw(Canvas& canvas, const Convergence& convergence) { draw(canvas, convergence.lines); }

void to_json(Json& json, const Perspective& perspective) {
  json["vanishing_point"] = json_of(perspective.lines.screen.to_input(perspective.vanishing));
  json["distant_point"] = json_of(perspective.lines.screen.to_input(perspective.distant()));
  to_json(json, perspective.lines);
}

/// With the right distant point, the diagonals through the crossings lie on one another.
void draw(Canvas& canvas, const Perspective& perspective) {
  constexpr Rgb diagonal_colour{200, 200, 200};
  const Lines& lines = perspective.lines;
  const cv::Point2d distant = perspective.distant();
  for (const Line& column : lines.vertical) {
    for (const Line& row : lines.horizontal) {
      const double slope = (column.at(row.mid) - distant.x) / (row.mid - distant.y);
      const auto [from, to] = ends({.mid = distant.x - slope * distant.y, .slope = slope}, true, lines.screen);
      canvas.line(from, to, diagonal_colour);
    }
  }
  draw(canvas, lines);
}

}  // namespace mapsight
