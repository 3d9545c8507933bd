#pragma once

#include <mapsight/types/image.hpp>

namespace mapsight::tiles {

/// How well a picture's edges match themselves under each shift. Shift (0, 0) is in the middle of the maps.
struct ShiftMap {
  cv::Mat1f correlation;
  cv::Mat1f peaks;     ///< how far the correlation stands over its surroundings in every direction, so a ridge has none
  cv::Mat1f strength;  ///< the highest peak within one pixel, in standard deviations over its neighbourhood
};

/// The shifts under which a picture repeats.
struct Repeats {
  static constexpr std::string_view type_name = "repeats";

  /// One for all edges, which finds textures, and one for the bold edges, which a patterned backdrop does not drown.
  /// There is none if the picture is too small, or was not searched.
  std::vector<ShiftMap> maps;
  int reach = 0;                        ///< the longest shift each way, in pixels of the maps
  int scale = 1;                        ///< input pixels to one of the maps
  std::optional<double> enlargement{};  ///< of pixel art: input pixels to one of the art's
};

/// Autocorrelates the directions of the edges of a BGR picture. An edge and its reverse count as one, so a boundary
/// between tiles matches whatever their colours.
Repeats find_repeats(const cv::Mat3b& picture);

void to_json(Json& json, const Repeats& repeats);
Image to_picture(const Repeats& repeats);

}  // namespace mapsight::tiles
