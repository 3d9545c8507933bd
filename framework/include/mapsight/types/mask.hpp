#pragma once

#include <mapsight/types/image.hpp>

namespace mapsight {

/// A set of pixels.
struct Mask {
  static constexpr std::string_view type_name = "mask";

  cv::Mat1b pixels;  ///< 255 in the set and 0 outside it
  Placement placement;
};

void to_json(Json& json, const Mask& mask);
Image to_picture(const Mask& mask);

}  // namespace mapsight
