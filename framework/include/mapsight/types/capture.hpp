#pragma once

#include <mapsight/types/image.hpp>
#include <mapsight/types/lattice.hpp>
#include <mapsight/types/regions.hpp>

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
  /// A smaller copy of a large `image`, for stages that only pick at it. Its placement leads to the pixels of `image`.
  std::optional<Image> reduced{};
  /// The HUD's edges were seen where `screen` should have them, and round it are flat margins at most: no desktop.
  bool alone = false;
};

/// A placement's `to_input`, as a transform.
inline cv::Matx33d transform_of(const Placement& placement) {
  return {placement.scale.x, 0, placement.offset.x, 0, placement.scale.y, placement.offset.y, 0, 0, 1};
}

/// The same rectangle after a transform that keeps rectangles upright.
inline cv::Rect2d project(const cv::Matx33d& transform, const cv::Rect2d& area) {
  return {project(transform, area.tl()), project(transform, area.br())};
}

/// The same regions after such a transform. Their `screen` is the input's, and stays.
inline Regions project(const cv::Matx33d& transform, Regions regions) {
  for (Region& region : regions.all) region.area = project(transform, region.area);
  return regions;
}

/// The same lattice on another picture, of size `picture`, to whose pixels `transform` leads.
Lattice project(const cv::Matx33d& transform, Lattice lattice, cv::Size picture);

void to_json(Json& json, const Capture& capture);
Image to_picture(const Capture& capture);

}  // namespace mapsight
