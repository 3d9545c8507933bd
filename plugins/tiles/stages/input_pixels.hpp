#pragma once

#include <mapsight/types/image.hpp>

namespace mapsight::tiles {

/// Throws Error for a picture that is not the pipeline's input as it came.
inline cv::Mat3b input_pixels(const Image& image) {
  if (image.pixels.type() != CV_8UC3) throw Error("tiles are found in a colour picture, not a grey one");
  if (!image.placement.is_identity())
    throw Error("tiles are found in the input itself, not in a cropped or scaled copy; set `area` instead");
  return image.pixels;
}

}  // namespace mapsight::tiles
