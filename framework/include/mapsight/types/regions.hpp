#pragma once

#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>

namespace mapsight {

/// A named rectangle of the input picture, such as a part of a game's HUD.
struct Region {
  std::string name;
  cv::Rect2d area;       ///< in input pixels
  bool outside = false;  ///< no part of the play area: a cell centred here is left out, not just hidden
};

struct Regions {
  static constexpr std::string_view type_name = "regions";

  std::vector<Region> all;
  std::optional<cv::Rect2d> screen{};  ///< the game's screen, if its HUD was found in the picture
  bool alone = false;                  ///< the HUD was seen where these regions have it, with no desktop round it
};

void to_json(Json& json, const Regions& regions);
void draw(Canvas& canvas, const Regions& regions);

}  // namespace mapsight
