#pragma once

#include <mapsight/basefinder/steps.hpp>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <span>

namespace mapsight::basefinder {

/// Analysis keeps several numbers for each pixel, so it takes smaller pictures than decoding does: 8192 squared.
inline constexpr std::size_t max_analysed_pixels = std::size_t{1} << 26U;

/// Throws Error for a picture past that limit.
void require_analysable(cv::Size size);

/// The pixels that connect to `start`, or with no start the most that connect to each other, in reading order.
std::vector<cv::Point> component_of(const cv::Mat1b& open, std::optional<cv::Point> start);

/// Measures walks over one piece of ground again and again, each time at a cost in proportion to its area alone.
class Surveyor {
 public:
  /// `ground` is a whole component of a picture of this size, and outlives the surveyor.
  Surveyor(cv::Size size, std::span<const cv::Point> ground);

  /// The steps from the nearest source to each pixel of the ground. The next sweep overwrites them.
  const cv::Mat1i& sweep(std::span<const cv::Point> sources);

  [[nodiscard]] int sweeps() const { return sweeps_; }

 private:
  std::span<const cv::Point> ground_;
  cv::Mat1i steps_;
  int sweeps_ = 0;
};

}  // namespace mapsight::basefinder
