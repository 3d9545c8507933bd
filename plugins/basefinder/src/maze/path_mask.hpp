#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

/// Telling the paths of a picture from its background.
namespace mapsight::basefinder {

/// Which side of a threshold the paths are on.
enum class Side { automatic, dark, light };

struct PathRule {
  std::optional<cv::Vec3b> bgr;  ///< the paths' colour
  int tolerance = 0;             ///< how far any one channel may be from it
  std::optional<int> threshold;  ///< the darkest grey that is light; given this, colour does not count
  Side side = Side::automatic;
};

/// 255 on the paths. What the rule leaves open is settled so that `known` is on a path or, without it, so that
/// the background is not. Throws NoResult when that fails because the picture is all one colour.
cv::Mat1b path_mask(const cv::Mat3b& picture, const PathRule& rule, std::optional<cv::Point> known);

/// If the rule takes its paths from `known`, and that looks like background: the nearest pixel that looks like a path.
std::optional<cv::Point> likelier_path_pixel(const cv::Mat3b& picture, const PathRule& rule, cv::Point known);

/// Whether the rule picked `paths` by exact colour, and so left out many pixels that look the same.
bool needs_tolerance(const cv::Mat3b& picture, const PathRule& rule, const cv::Mat1b& paths);

/// The non-zero pixel nearest to `pixel` as the crow flies, if there is one.
std::optional<cv::Point> nearest_open(const cv::Mat1b& open, cv::Point pixel);

}  // namespace mapsight::basefinder
