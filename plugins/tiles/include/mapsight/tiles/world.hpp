#pragma once

#include <mapsight/types/view.hpp>

namespace mapsight::tiles {

/// The two characters of a code, as one number.
using PackedCode = std::uint16_t;

constexpr PackedCode packed(std::string_view code) {
  return static_cast<PackedCode>(static_cast<unsigned char>(code[0]) * 256U + static_cast<unsigned char>(code[1]));
}
inline std::string unpacked(PackedCode code) {
  return {static_cast<char>(code / 256U), static_cast<char>(code % 256U)};
}

inline constexpr PackedCode unseen = packed("..");
inline constexpr PackedCode unnamed = packed("??");

/// All that has been seen of a map that scrolls, since the last cut to another scene.
struct World {
  static constexpr std::string_view type_name = "world";

  cv::Mat_<PackedCode> codes;
  Lattice lattice;     ///< the latest view's
  cv::Point view_at;   ///< the place in `codes` of that view's cell (0, 0)
  cv::Point2d camera;  ///< how far the picture has moved over the map, in tiles
  int scene = 1;       ///< counted from 1
  bool cut = false;    ///< this frame began a new scene, and is not the first
};

void to_json(Json& json, const World& world);
std::string to_text(const World& world);

}  // namespace mapsight::tiles
