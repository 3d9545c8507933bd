#pragma once

#include <mapsight/types/image.hpp>
#include <mapsight/types/lattice.hpp>

namespace mapsight {

/// The input picture put right: upright, and in the game's own shape and colours.
struct Capture {
  static constexpr std::string_view type_name = "capture";

  /// What the game's HUD says of the picture's shape. A partial one shows too little to say.
  enum class Hud : std::uint8_t { absent, partial, unstretched, stretched };

  Image image;                                ///< all of the input; it shares the input's pixels if they were right
  cv::Rect screen;                            ///< the part of `image` that shows the game
  cv::Matx33d to_input = cv::Matx33d::eye();  ///< from pixels of `image` to pixels of the input
  cv::Size input;
  Hud hud = Hud::absent;
  double stretch = 1;  ///< how many times too wide the HUD is in `image`, as far as is known
};

/// The same rectangle after a transform that keeps rectangles upright.
inline cv::Rect2d project(const cv::Matx33d& transform, const cv::Rect2d& area) {
  return {project(transform, area.tl()), project(transform, area.br())};
}

/// The same lattice on another picture, of size `picture`, to whose pixels `transform` leads.
Lattice project(const cv::Matx33d& transform, Lattice lattice, cv::Size picture);

void to_json(Json& json, const Capture& capture);
Image to_picture(const Capture& capture);

}  // namespace mapsight
