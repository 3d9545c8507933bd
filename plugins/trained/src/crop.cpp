#include "crop.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::trained {

void crop_examples(std::span<Example> examples, const Window& window, std::size_t bytes) {
  constexpr double overreach = 0.25;  // of the window, on each side: augment.cpp moves, turns and scales it by less
  constexpr int rim = 2;              // px, for interpolation
  const cv::Mat3b picture = examples.front().spot.picture;
  cv::Rect part;
  double least_window = HUGE_VAL;
  for (const Example& example : examples) {
    const cv::Rect2d area =
        Cell{.centre = example.spot.centre, .half_width = example.spot.half_width}.locate(window.box);
    const cv::Point2d margin(overreach * area.width + rim, overreach * area.height + rim);
    // A window that lies outside the picture repeats its edge, so that edge is kept.
    const auto inside = [&](cv::Point2d point) {
      return cv::Point(std::clamp(cvRound(point.x), 0, picture.cols - 1),
                       std::clamp(cvRound(point.y), 0, picture.rows - 1));
    };
    part |= cv::Rect(inside(area.tl() - margin), inside(area.br() + margin) + cv::Point(1, 1));
    least_window = std::min({least_window, area.width, area.height});
  }

  const double fitting = std::sqrt(static_cast<double>(bytes) / (3.0 * part.area()));
  const double scale =
      std::min(1.0, std::max({fitting, 1.5 * window.side / least_window, 1.0 / std::min(part.width, part.height)}));
  cv::Mat3b crop;
  cv::resize(picture(part), crop, {}, scale, scale, cv::INTER_AREA);
  const cv::Point2d half_pixel(0.5, 0.5);
  for (Example& example : examples) {
    Spot& spot = example.spot;
    spot = {crop, (spot.centre - cv::Point2d(part.tl()) + half_pixel) * scale - half_pixel, spot.half_width * scale};
  }
}

}  // namespace mapsight::trained
