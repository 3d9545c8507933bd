#include "places.hpp"

#include <mapsight/basefinder/steps.hpp>
#include <mapsight/limits.hpp>
#include <opencv2/imgproc.hpp>

#include "maze/path_mask.hpp"

namespace mapsight::basefinder {
namespace {

std::string outside_message(cv::Size size, cv::Point pixel, const std::string& what, cv::Point origin) {
  return what + ' ' + bracketed(pixel) + " is outside the picture, which is " + dimensions(size) +
         (origin == cv::Point() ? "" : " and starts at " + bracketed(origin));
}

}  // namespace

Spec place_spec(std::string help) {
  return {.help = std::move(help), .unit = "px", .min = -1.0 * limits::picture_pixels, .max = limits::picture_pixels};
}

Spec colour_spec(std::string help) { return {.help = std::move(help), .unit = "levels", .min = 0, .max = 255}; }

cv::Point point_of(const Place& place) { return {place[0], place[1]}; }

std::optional<cv::Point> point_of(const std::optional<Place>& place) {
  return place ? std::optional(point_of(*place)) : std::nullopt;
}

cv::Vec3b bgr_of(const Colour& colour) { return cv::Vec3i(colour[2], colour[1], colour[0]); }

cv::Mat3b bgr_of(const Image& image) {
  if (image.pixels.channels() == 3) return image.pixels;
  cv::Mat3b bgr;
  cv::cvtColor(image.pixels, bgr, cv::COLOR_GRAY2BGR);
  return bgr;
}

Image repainted(const Image& image, const cv::Mat3b& pixels) {
  const bool opaque = image.alpha.empty() || cv::mean(image.alpha)[0] == 255;
  return {pixels, image.placement, opaque ? cv::Mat() : image.alpha};
}

std::string bracketed(cv::Point pixel) { return '[' + std::to_string(pixel.x) + ", " + std::to_string(pixel.y) + ']'; }

std::string bracketed_rgb(const cv::Vec3b& bgr) { return cv::format("[%d, %d, %d]", bgr[2], bgr[1], bgr[0]); }

std::string dimensions(cv::Size size) { return std::to_string(size.width) + 'x' + std::to_string(size.height); }

cv::Point require_start(const std::optional<Place>& start) {
  if (!start) throw Error("no start is given; name a pixel on a path with --set start=[x,y]");
  return point_of(*start);
}

void require_inside(cv::Size size, cv::Point pixel, const std::string& what, cv::Point origin) {
  if (!inside(size, pixel - origin)) throw Error(outside_message(size, pixel, what, origin));
}

std::string fault_of_pixel(const cv::Mat1b& open, cv::Point pixel, const std::string& what, cv::Point origin) {
  if (!inside(open.size(), pixel - origin)) return outside_message(open.size(), pixel, what, origin);
  if (open(pixel - origin) != 0) return "";
  const std::optional<cv::Point> nearest = nearest_open(open, pixel - origin);
  return what + ' ' + bracketed(pixel) + " is not on a path; " +
         (nearest ? "the nearest path pixel is " + bracketed(*nearest + origin) : "no pixel is");
}

void require_open(const cv::Mat1b& open, cv::Point pixel, const std::string& what, cv::Point origin) {
  if (const std::string fault = fault_of_pixel(open, pixel, what, origin); !fault.empty()) throw Error(fault);
}

}  // namespace mapsight::basefinder
