#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

namespace mapsight::basefinder {

inline constexpr int faint_difference = 24;  // levels: under a tenth of the range

/// 255 where no channel is more than `tolerance` from `bgr`.
cv::Mat1b pixels_near(const cv::Mat3b& picture, const cv::Vec3b& bgr, int tolerance);

/// Whether two colours differ by no more than compression noise or the rim of a soft stroke would.
bool looks_alike(const cv::Vec3b& a, const cv::Vec3b& b);

/// The commonest colour along the picture's edge.
cv::Vec3b background_of(const cv::Mat3b& picture);

/// The commonest colour that stands out from the background or, if none does, that differs from it at all.
std::optional<cv::Vec3b> foreground_of(const cv::Mat3b& picture, const cv::Vec3b& background);

/// Of the pixels where `mask` is not 0, if there are any.
std::optional<cv::Vec3b> commonest_colour(const cv::Mat3b& picture, const cv::Mat1b& mask);

/// Paints what is more than half transparent in white, black or grey: the first that is unlike all that is drawn.
/// The colours that a file stores there are arbitrary, and often those of the paths.
void fill_transparent(cv::Mat3b& picture, const cv::Mat1b& alpha);

}  // namespace mapsight::basefinder
