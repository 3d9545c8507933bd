#include "follow/mosaic.hpp"

#include <mapsight/limits.hpp>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {
namespace {

/// What a pixel of the screen is taken to show. A later kind is a better sight of the map.
enum Sight : uchar { of_hud, in_doubt, of_map };

bool are_unlike(const cv::Vec3b& a, const cv::Vec3b& b) {
  constexpr int noise = 32;  // levels; a video has much beside an edge
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])}) > noise;
}

/// The parts of the screen that have stayed put, which may be a HUD or plain ground.
cv::Mat1b doubtful_parts(const Scroll& scroll) {
  cv::Mat1b doubtful = cv::Mat1b::zeros(scroll.area.size());
  if (!scroll.unchanged.empty()) {
    cv::Mat1b parts;  // whole ones, with their rims
    cv::morphologyEx(scroll.unchanged, parts, cv::MORPH_OPEN, cv::Mat());
    cv::dilate(parts, parts, cv::Mat(), {-1, -1}, 2);
    cv::resize(parts, doubtful, doubtful.size(), 0, 0, cv::INTER_NEAREST);
  }
  const int rim = 1 + std::min(doubtful.cols, doubtful.rows) / 50;  // a window's frame is too thin to be found so
  cv::rectangle(doubtful, {{}, doubtful.size()}, 255, 2 * rim);
  return doubtful;
}

/// A pixel that stays put is a HUD once the map is seen to differ from it, and until it changes.
cv::Mat1b find_hud(const Mosaic& mosaic, const cv::Mat3b& frame, cv::Point place, const cv::Mat1b& doubtful) {
  cv::Mat1b hud = mosaic.hud.clone();
  for (int y = 0; y < frame.rows; ++y) {
    for (int x = 0; x < frame.cols; ++x) {
      const int source = mosaic.sources(place.y + y, place.x + x);
      if (source < 0 || doubtful(source) == doubtful(y, x)) continue;
      if (are_unlike(frame(y, x), mosaic.pixels(place.y + y, place.x + x)))
        hud(doubtful(source) != 0 ? source : y * frame.cols + x) = 255;
    }
  }
  for (int y = 0; y < frame.rows; ++y) {
    for (int x = 0; x < frame.cols; ++x) {
      if (hud(y, x) != 0 && (doubtful(y, x) == 0 || are_unlike(frame(y, x), mosaic.first_frame(y, x)))) hud(y, x) = 0;
    }
  }
  return hud;
}

/// With the parts that happen to have the map's colour, such as its letters.
cv::Mat1b filled(const cv::Mat1b& hud) {
  const int side = 1 + 2 * (std::min(hud.cols, hud.rows) / 100);
  cv::Mat1b whole;
  cv::morphologyEx(hud, whole, cv::MORPH_CLOSE, cv::Mat1b::ones(side, side));
  return whole;
}

}  // namespace

std::optional<Mosaic> paste(const Mosaic* last, const cv::Mat3b& picture, const Scroll& scroll) {
  const cv::Mat3b frame = picture(scroll.area);
  if (last == nullptr || !scroll.followed) {
    const cv::Mat3b copy = frame.clone();
    cv::Mat1i sources(frame.size());
    std::iota(sources[0], sources[0] + sources.total(), 0);
    return Mosaic{copy, sources, cv::Point(scroll.moved), copy, cv::Mat1b::zeros(frame.size())};
  }
  const cv::Rect before({}, last->pixels.size());
  const cv::Rect in_sight(last->first_at - cv::Point(scroll.moved), frame.size());
  const cv::Rect all = before | in_sight;
  if (cv::Size2d(all.size()).area() > limits::picture_pixels) return {};

  Mosaic mosaic{
      cv::Mat3b::zeros(all.size()), {all.size(), -1}, last->first_at - all.tl(), last->first_frame, last->hud};
  last->pixels.copyTo(mosaic.pixels(before - all.tl()));
  last->sources.copyTo(mosaic.sources(before - all.tl()));
  const cv::Point place = in_sight.tl() - all.tl();
  const cv::Mat1b doubtful = doubtful_parts(scroll);
  mosaic.hud = find_hud(mosaic, frame, place, doubtful);

  cv::Mat1b sights(frame.size(), of_map);
  sights.setTo(in_doubt, doubtful).setTo(of_hud, filled(mosaic.hud));
  for (int y = 0; y < frame.rows; ++y) {
    for (int x = 0; x < frame.cols; ++x) {
      int& source = mosaic.sources(place.y + y, place.x + x);
      if (source >= 0 && sights(y, x) != of_map && sights(y, x) <= sights(source)) continue;
      source = y * frame.cols + x;
      mosaic.pixels(place.y + y, place.x + x) = frame(y, x);
    }
  }
  return mosaic;
}

void to_json(Json& json, const Mosaic& mosaic) {
  json = {{"width", mosaic.pixels.cols}, {"height", mosaic.pixels.rows}};
}

Image to_picture(const Mosaic& mosaic) {
  const cv::Mat1b hud = filled(mosaic.hud);
  cv::Mat3b pixels = mosaic.pixels.clone();
  for (int k = 0; k < pixels.size().area(); ++k) {
    if (const int source = mosaic.sources(k); source >= 0 && hud(source) != 0) pixels(k) = {};
  }
  return {pixels};
}

}  // namespace mapsight::tiles
