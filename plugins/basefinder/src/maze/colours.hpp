#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

namespace mapsight::basefinder {

/// 255 where no channel is more than `tolerance` from `bgr`.
cv::Mat1b pixels_near(const cv::Mat3b& picture, const cv::Vec3b& bgr, int tolerance);

/// Whether two colours differ by no more than compression noise or the rim of a soft stroke would.
bool looks_alike(const cv::Vec3b& a, const cv::Vec3b& b);

/// The commonest colour along the picture's edge.
cv::Vec3b background_of(const cv::Mat3b& picture);

/// The commonest colour that stands out from the background or, if none does, that differs from it at all.
std::optional<cv::Vec3b> foreground_of(const cv::Mat3b& picture, const cv::Vec3b& background);

}  // namespace mapsight::basefinder
