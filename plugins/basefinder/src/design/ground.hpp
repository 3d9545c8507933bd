#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

namespace mapsight::basefinder {

/// Analysis keeps several numbers for each pixel, so it takes smaller pictures than decoding does: 8192 squared.
inline constexpr std::size_t max_analysed_pixels = std::size_t{1} << 26U;

/// Throws Error for a picture past that limit.
void require_analysable(cv::Size size);

/// A map with fences is drawn this many times as large, for what works on pictures.
inline constexpr int fence_scale = 3;

/// The larger map, on which each fence closes the strips on both its sides. A cell's middle stays open.
cv::Mat1b with_fences_drawn(const cv::Mat1b& open, const cv::Mat1b& fences);

/// The connected pieces of open ground.
struct Components {
  cv::Mat1i labels;  ///< 0 on walls
  int count = 0;     ///< of labels, with 0
};

/// `fences` may be empty.
Components components_of(const cv::Mat1b& open, const cv::Mat1b& fences);

/// 255 on the pixels that connect to `start` or, with no start, on the largest connected component.
cv::Mat1b component_of(const cv::Mat1b& open, std::optional<cv::Point> start, const cv::Mat1b& fences = {});

}  // namespace mapsight::basefinder
