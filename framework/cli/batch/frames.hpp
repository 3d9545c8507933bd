#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>
#include <vector>

/// The frames that come on standard input.
namespace mapsight::cli {

/// All of standard input. Throws Error past the limit for one input.
std::string read_standard_input();

/// The values of --pixel-format. The first is the default.
std::vector<std::string> pixel_formats();

/// The frames of a raw stream.
class RawFormat {
 public:
  /// From WIDTHxHEIGHT and one of `pixel_formats`. Throws PipelineError.
  RawFormat(const std::string& size, std::string pixels);

  /// Room for one frame's bytes.
  [[nodiscard]] cv::Mat allocate() const;
  [[nodiscard]] cv::Mat to_bgr(const cv::Mat& frame) const;
  [[nodiscard]] const std::string& pixels() const { return pixels_; }

 private:
  cv::Size size_;
  std::string pixels_;
};

}  // namespace mapsight::cli
