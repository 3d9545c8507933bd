#include "shadow.hpp"

#include <cmath>
#include <numbers>

namespace mapsight::classify {
namespace {

constexpr int ray_count = 16;
/// Where each ray is read, as shares of the ellipse's radius.
constexpr std::array ray_stops{0.42, 0.7, 1.0};
/// From stop to stop the light must grow by more than noise does.
constexpr double least_growth = 1.03;
/// A shadow lets light through. A greater ratio from end to end is a dark hull against its wake.
constexpr double most_growth = 2.2;

const std::array<cv::Point2d, ray_count>& ray_directions() {
  static const auto directions = [] {
    std::array<cv::Point2d, ray_count> all;
    for (int i = 0; i < ray_count; ++i) {
      const double angle = std::numbers::pi * (i + 0.5) / ray_count;
      all[i] = {std::cos(angle), std::sin(angle)};
    }
    return all;
  }();
  return directions;
}

bool grows_lighter(const cv::Mat3b& picture, cv::Point2d middle, cv::Point2d radius) {
  std::array<int, ray_stops.size()> light{};
  for (std::size_t i = 0; i < ray_stops.size(); ++i) {
    const cv::Point pixel = nearest_pixel(middle + radius * ray_stops[i]);
    if (!holds(picture, pixel)) return false;
    light[i] = primary_sum(picture.ptr(pixel.y, pixel.x));
    if (i > 0 && light[i] <= least_growth * light[i - 1]) return false;
  }
  return light.back() < most_growth * light.front();
}

}  // namespace

double shadow_share(const cv::Mat3b& picture, cv::Rect2d area) {
  const cv::Point2d middle = (area.tl() + area.br()) / 2;
  double rays = 0;
  for (const cv::Point2d& direction : ray_directions()) {
    rays += grows_lighter(picture, middle, {direction.x * area.width / 2, direction.y * area.height / 2}) ? 1 : 0;
  }
  return rays / ray_count;
}

}  // namespace mapsight::classify
