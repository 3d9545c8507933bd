#include "follow/mosaic.hpp"

#include <mapsight/limits.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {

std::optional<Mosaic> paste(const Mosaic* last, const cv::Mat3b& picture, const Scroll& scroll) {
  const cv::Mat3b frame = picture(scroll.area);
  if (last == nullptr || !scroll.followed) return Mosaic{frame.clone(), {frame.size(), 255}, cv::Point(scroll.moved)};
  const cv::Rect before({}, last->pixels.size());
  const cv::Rect place(last->first_at - cv::Point(scroll.moved), frame.size());
  const cv::Rect all = before | place;
  if (cv::Size2d(all.size()).area() > limits::picture_pixels) return {};

  Mosaic mosaic{cv::Mat3b::zeros(all.size()), cv::Mat1b::zeros(all.size()), last->first_at - all.tl()};
  last->pixels.copyTo(mosaic.pixels(before - all.tl()));
  last->seen.copyTo(mosaic.seen(before - all.tl()));
  cv::Mat1b seen = mosaic.seen(place - all.tl());
  cv::Mat1b hud = cv::Mat1b::zeros(frame.size());
  if (!scroll.unchanged.empty()) {
    cv::Mat1b parts;  // whole ones, with their rims
    cv::morphologyEx(scroll.unchanged, parts, cv::MORPH_OPEN, cv::Mat());
    cv::dilate(parts, parts, cv::Mat(), {-1, -1}, 2);
    cv::resize(parts, hud, frame.size(), 0, 0, cv::INTER_NEAREST);
  }
  const int rim = 1 + std::min(frame.cols, frame.rows) / 50;  // a window's frame is too thin to be found as a HUD
  cv::rectangle(hud, {{}, frame.size()}, 255, 2 * rim);
  frame.copyTo(mosaic.pixels(place - all.tl()), ~(hud & seen));
  seen = 255;
  return mosaic;
}

void to_json(Json& json, const Mosaic& mosaic) {
  json = {{"width", mosaic.pixels.cols}, {"height", mosaic.pixels.rows}};
}

Image to_picture(const Mosaic& mosaic) { return {mosaic.pixels}; }

}  // namespace mapsight::tiles
