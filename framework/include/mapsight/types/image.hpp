#pragma once

#include <mapsight/value.hpp>
#include <opencv2/core/mat.hpp>

namespace mapsight {

/// Where a scaled or cropped picture lies in the pipeline's input: input = pixel * scale + offset.
/// In both, (0, 0) is the centre of the first pixel.
struct Placement {
  cv::Point2d scale{1, 1};
  cv::Point2d offset{0, 0};

  [[nodiscard]] cv::Point2d to_input(cv::Point2d p) const {
    return {p.x * scale.x + offset.x, p.y * scale.y + offset.y};
  }
  [[nodiscard]] cv::Point2d from_input(cv::Point2d p) const {
    return {(p.x - offset.x) / scale.x, (p.y - offset.y) / scale.y};
  }
  /// Whether the picture is neither scaled nor shifted.
  [[nodiscard]] bool is_identity() const { return scale == cv::Point2d(1, 1) && offset == cv::Point2d(); }
};

/// A picture. `const` does not protect a cv::Mat's pixels, so a stage writes only into ones that it allocated.
struct Image {
  static constexpr std::string_view type_name = "image";

  cv::Mat pixels;  ///< 8-bit BGR as read, or 8-bit grey from a stage; rows may be padded
  Placement placement;
  cv::Mat alpha;       ///< 8-bit; empty unless the input asks for it and the file has it
  bool exact = false;  ///< every bit carries meaning, so lossy formats are refused
};

void to_json(Json& json, const Image& image);
Image to_picture(const Image& image);

}  // namespace mapsight
