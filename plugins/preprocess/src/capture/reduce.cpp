#include "capture/reduce.hpp"

namespace mapsight::preprocess {

void reduce(Capture& capture, int height) {
  const cv::Mat& whole = capture.image.pixels;
  const int factor = std::min(capture.screen.width, capture.screen.height) / height;
  capture.reduced.reset();
  if (factor < 2) return;
  // Blocks are counted from the screen's corner, so that margins change nothing.
  const cv::Point corner(capture.screen.x % factor, capture.screen.y % factor);
  const cv::Point first = corner + cv::Point(1, 1) * ((factor - 1) / 2);  // of the four pixels in a block's middle
  cv::Mat3b pixels((whole.rows - corner.y) / factor, (whole.cols - corner.x) / factor);
  for (int y = 0; y < pixels.rows; ++y) {
    average_squares(whole.ptr(first.y + y * factor, first.x), whole.step[0], factor, pixels.cols, pixels.ptr(y));
  }
  capture.reduced = {pixels, {.scale = cv::Point(factor, factor), .offset = {first.x + 0.5, first.y + 0.5}}};
}

cv::Rect reduced_area(const Image& reduced, cv::Rect area) {
  const auto first_within = [&](cv::Point corner) {
    const cv::Point2d place = reduced.placement.from_input(corner);
    return cv::Point(cvCeil(place.x), cvCeil(place.y));
  };
  return cv::Rect(first_within(area.tl()), first_within(area.br())) & cv::Rect({}, reduced.pixels.size());
}

}  // namespace mapsight::preprocess
