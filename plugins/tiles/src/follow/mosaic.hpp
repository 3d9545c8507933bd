#pragma once

#include <mapsight/types/image.hpp>

#include "follow/scroll.hpp"

namespace mapsight::tiles {

/// The frames of a scene, pasted where they lie on the map.
struct Mosaic {
  static constexpr std::string_view type_name = "mosaic";

  cv::Mat3b pixels;
  cv::Mat1i sources;   ///< for each pixel, the index of the one in a frame's area that showed it, or -1
  cv::Point first_at;  ///< where the area of the scene's first frame lies in it
  cv::Mat3b first_frame;
  cv::Mat1b hud;  ///< over a frame's area: 255 where the screen is known to hide the map
};

/// Each frame covers the earlier ones, but not with its HUD. Empty if the mosaic would be past the limit of a picture.
std::optional<Mosaic> paste(const Mosaic* last, const cv::Mat3b& picture, const Scroll& scroll);

void to_json(Json& json, const Mosaic& mosaic);
/// What has not been seen, or only under the HUD, is black.
Image to_picture(const Mosaic& mosaic);

}  // namespace mapsight::tiles
