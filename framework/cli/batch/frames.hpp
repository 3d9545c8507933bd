#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>
#include <vector>

/// The frames that come on standard input.
namespace mapsight::cli {

/// All that is left of standard input, after `bytes`. Throws Error past the limit for one input.
std::string read_standard_input(std::string bytes = {});

/// The bytes of the next picture. A PNG ends with its last chunk, so that it can be answered while the pipe stays open;
/// any other kind is all that is left. After the `first`, it is empty unless another picture has begun. Throws Error.
std::optional<std::string> read_next_picture(bool first);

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
