#include "maze/path_mask.hpp"

#include <mapsight/errors.hpp>
#include <opencv2/imgproc.hpp>

#include "maze/colours.hpp"

namespace mapsight::basefinder {
namespace {

cv::Mat1b grey_of(const cv::Mat3b& picture) {
  cv::Mat1b grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  return grey;
}

bool is_light(const cv::Vec3b& bgr, int threshold) { return grey_of(cv::Mat3b(1, 1, bgr))(0) >= threshold; }

cv::Mat1b threshold_mask(const cv::Mat3b& picture, int threshold, Side side, std::optional<cv::Point> known) {
  if (side == Side::automatic) {
    const bool light = known ? is_light(picture(*known), threshold) : !is_light(background_of(picture), threshold);
    side = light ? Side::light : Side::dark;
  }
  cv::Mat1b mask = grey_of(picture);
  cv::threshold(mask, mask, threshold - 1, 255, side == Side::light ? cv::THRESH_BINARY : cv::THRESH_BINARY_INV);
  return mask;
}

}  // namespace

cv::Mat1b path_mask(const cv::Mat3b& picture, const PathRule& rule, std::optional<cv::Point> known) {
  if (rule.threshold) return threshold_mask(picture, *rule.threshold, rule.side, known);
  std::optional<cv::Vec3b> bgr = rule.bgr;
  if (!bgr) bgr = known ? picture(*known) : foreground_of(picture, background_of(picture));
  if (!bgr) throw NoResult("the picture is all one colour, so it shows no paths");
  return pixels_near(picture, *bgr, rule.tolerance);
}

std::optional<cv::Point> likelier_path_pixel(const cv::Mat3b& picture, const PathRule& rule, cv::Point known) {
  if (rule.threshold ? rule.side != Side::automatic : rule.bgr.has_value()) return std::nullopt;
  const cv::Vec3b background = background_of(picture);
  if (rule.threshold) {
    if (is_light(picture(known), *rule.threshold) != is_light(background, *rule.threshold)) return std::nullopt;
    return nearest_open(path_mask(picture, rule, std::nullopt), known);
  }
  if (!looks_alike(picture(known), background)) return std::nullopt;
  const std::optional<cv::Vec3b> foreground = foreground_of(picture, background);
  if (!foreground || *foreground == picture(known)) return std::nullopt;
  return nearest_open(pixels_near(picture, *foreground, 0), known);
}

bool needs_tolerance(const cv::Mat3b& picture, const PathRule& rule, const cv::Mat1b& paths) {
  constexpr double least_share = 0.7;  // the rim of a soft brush takes less than the rest
  if (rule.threshold || rule.tolerance > 0) return false;
  const int exact = cv::countNonZero(paths);
  if (exact == 0) return false;
  const cv::Vec3b bgr = picture(static_cast<int>(std::find(paths[0], paths[0] + paths.total(), 255) - paths[0]));
  return !looks_alike(bgr, background_of(picture)) &&
         exact < least_share * cv::countNonZero(pixels_near(picture, bgr, faint_difference));
}

std::optional<cv::Point> nearest_open(const cv::Mat1b& open, cv::Point pixel) {
  std::optional<cv::Point> nearest;
  double least = std::numeric_limits<double>::infinity();
  for (int y = 0; y < open.rows; ++y) {
    for (int x = 0; x < open.cols; ++x) {
      if (open(y, x) == 0) continue;
      const cv::Point apart = cv::Point(x, y) - pixel;
      if (const double squared = apart.ddot(apart); squared < least) {
        least = squared;
        nearest = {x, y};
      }
    }
  }
  return nearest;
}

}  // namespace mapsight::basefinder
