#include "capture/capture.hpp"

#include <mapsight/errors.hpp>
#include <opencv2/imgproc.hpp>

#include "capture/reduce.hpp"
#include "capture/window.hpp"

namespace mapsight::preprocess {
namespace {

cv::Rect moved_pixels(const cv::Matx33d& transform, cv::Rect area) {
  const cv::Point2d half(0.5, 0.5);  // from a pixel's centre to its corner
  const cv::Rect2d moved = project(transform, cv::Rect2d(area) - half) + half;
  return {cv::Point(moved.tl()), cv::Point(moved.br())};
}

/// The margins of a turned picture cannot be told from a painted HUD until it is upright, so the HUD is looked for
/// both with and without them.
Orientation orientation_within(const cv::Mat3b& input, cv::Rect guess, const CaptureOptions& options) {
  if (options.is_upright(guess)) return Orientation::upright;
  const cv::Rect whole({}, input.size());
  if (const auto found = find_orientation(input(guess), options.layout)) return *found;
  if (const auto found = guess != whole ? find_orientation(input, options.layout) : std::nullopt) return *found;
  const auto [least, most] = options.margins.aspect;
  const cv::Rect tall = find_screen(input, {.aspect = {1 / most, 1 / least}});
  return (tall != whole ? find_orientation(input(tall), options.layout) : std::nullopt).value_or(Orientation::upright);
}

/// Where the game is, if its HUD is not in place within the margins: they may be its own, or it is in a window.
std::optional<cv::Rect> other_screen(const cv::Mat3b& input, cv::Rect guess, const HudLayout& layout) {
  const cv::Rect whole({}, input.size());
  return guess != whole && measure_hud(input, layout).in_place ? whole : find_window(input, layout);
}

/// Notes what the HUD says of a capture's shape, and returns whether it is in place.
bool fit_hud(Capture& capture, const HudLayout& layout, bool on_desktop) {
  const HudShape shape = measure_hud(capture.image.pixels(capture.screen), layout);
  capture.hud = shape.hud;
  capture.stretch = shape.stretch;
  capture.alone = shape.in_place && !on_desktop;
  return shape.in_place;
}

Image with_width(const Image& image, int width) {
  Image scaled;
  cv::resize(image.pixels, scaled.pixels, {width, image.pixels.rows}, 0, 0,
             width > image.pixels.cols ? cv::INTER_CUBIC : cv::INTER_LINEAR);
  const double step = 1.0 * image.pixels.cols / width;
  scaled.placement = {{step * image.placement.scale.x, image.placement.scale.y},
                      image.placement.to_input({(step - 1) / 2, 0})};
  return scaled;
}

}  // namespace

Capture locate_screen(const cv::Mat3b& input, cv::Rect guess, const CaptureOptions& options) {
  Capture capture{.image = {input}, .screen = options.area.value_or(guess), .input = input.size()};
  if (capture.screen.empty() || (capture.screen & cv::Rect({}, input.size())) != capture.screen) {
    throw Error("the screen's area is not within the picture, which is " + std::to_string(input.cols) + "x" +
                std::to_string(input.rows));
  }
  const bool cropped = options.area.has_value();
  if (options.orientation.value_or(Orientation::upright) == Orientation::upright &&
      fit_hud(capture, options.layout, cropped)) {
    return capture;  // as most frames are
  }
  const Orientation orientation =
      options.orientation ? *options.orientation : orientation_within(input, capture.screen, options);
  if (orientation != Orientation::upright) {
    capture.image.pixels = put_upright(input, orientation);
    capture.to_input = from_upright(orientation, input.size());
    capture.screen = options.area ? moved_pixels(capture.to_input.inv(), *options.area)
                                  : find_screen(capture.image.pixels, options.margins);
    if (fit_hud(capture, options.layout, cropped)) return capture;
  }
  // Windows are upright on their desktop, where some other edge may look like a turned HUD's.
  Capture windowed = options.orientation ? capture : Capture{.image = {input}, .screen = guess, .input = input.size()};
  const auto window = cropped ? std::nullopt : other_screen(windowed.image.pixels, windowed.screen, options.layout);
  if (!window) return capture;
  windowed.screen = *window;
  fit_hud(windowed, options.layout, window->size() != windowed.image.pixels.size());
  return windowed;
}

Image screen_of(const Capture& capture) {
  const Image picture = capture.reduced.value_or(Image{capture.image.pixels});
  const cv::Rect area = reduced_area(picture, capture.screen);
  const Image screen{picture.pixels(area), {picture.placement.scale, picture.placement.to_input(area.tl())}};
  return capture.stretch == 1 ? screen : with_width(screen, cvRound(area.width / capture.stretch));
}

Capture unstretch(Capture capture, const Lattice& lattice, double aspect, double usual_screen) {
  constexpr double harmless = 1.035;
  constexpr double most = 1.5;
  constexpr double same_shape = 0.02;
  const cv::Matx33d tiles = capture.to_input.inv() * lattice.homography;
  const cv::Point2d middle = project(tiles.inv(), cv::Point2d(capture.screen.tl() + capture.screen.br()) / 2);
  const auto pitch = [&](cv::Point2d half) { return project(tiles, middle + half) - project(tiles, middle - half); };
  const double stretch = aspect * pitch({0.5, 0}).x / pitch({0, 0.5}).y;
  const double amount = std::max(stretch, 1 / stretch);
  const bool confirmed = capture.hud == Capture::Hud::absent || capture.hud == Capture::Hud::partial
                             ? std::abs(capture.screen.size().aspectRatio() / stretch / usual_screen - 1) < same_shape
                             : capture.hud == Capture::Hud::stretched;
  if (!confirmed || !(amount > harmless && amount < most)) return capture;

  const Image scaled = with_width(capture.image, cvRound(capture.image.pixels.cols / stretch));
  const cv::Matx33d to_stretched = transform_of(scaled.placement);
  capture.image.pixels = scaled.pixels;
  capture.screen = moved_pixels(to_stretched.inv(), capture.screen);
  capture.to_input = capture.to_input * to_stretched;
  capture.stretch = 1;
  capture.reduced.reset();  // it has the old shape
  return capture;
}

}  // namespace mapsight::preprocess
