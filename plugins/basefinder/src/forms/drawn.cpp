#include <mapsight/basefinder/bases.hpp>
#include <opencv2/imgproc.hpp>

#include "chart/symbols.hpp"
#include "search/breadth_first.hpp"
#include "search/shortest_paths.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {

void draw(Canvas& canvas, const Path& path) {
  const std::vector<cv::Point> corners = corners_of(path);
  for (std::size_t i = 1; i < corners.size(); ++i) canvas.line(corners[i - 1], corners[i], ink::path, 2);
  draw_badge(canvas, corners.back(), "B", base_colour(1));
}

void draw(Canvas& canvas, const Bases& bases) {
  for (std::size_t base = 0; base < bases.positions.size(); ++base) {
    draw_badge(canvas, bases.positions[base], base_letter(base), base_colour(base));
  }
}

Image to_picture(const Balance& balance) { return balance.chart; }

Image to_picture(const Distances& distances) {
  cv::Mat1b levels(distances.entered_by.size(), 0);
  const double per_step = 255.0 / std::max(distances.farthest.distance, 1);
  for_each_reached(distances, [&](cv::Point pixel, int distance) { levels(pixel) = cvRound(distance * per_step); });
  Image picture;
  cv::applyColorMap(levels, picture.pixels, cv::COLORMAP_VIRIDIS);
  picture.pixels.setTo(0, distances.entered_by == Distances::unreached);
  return picture;
}

}  // namespace mapsight::basefinder
