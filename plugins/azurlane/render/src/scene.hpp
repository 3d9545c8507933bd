#pragma once

#include <mapsight/grid_text.hpp>

#include "camera.hpp"

namespace mapsight::render {

/// A sprite on a cell that leaves its code as it is, such as a tint or a destination arrow.
struct Mark {
  std::string sprite;
  CellIndex cell;
};

/// A fleet on the cell of an enemy that it is fighting.
struct Sharing {
  std::string code;
  CellIndex cell;
};

/// All that one picture shows. Sea and islands are fixed to the board, so moving the camera makes a sweep.
struct Scene {
  std::vector<std::vector<std::string>> codes;  ///< [row][col]; rows are of one length
  std::vector<Mark> marks;
  Viewpoint camera;
  std::array<int, 2> size{1280, 720};   ///< px
  std::string theme;                    ///< empty for the art's first
  std::array<double, 3> tint{1, 1, 1};  ///< gains of the sea's red, green and blue
  double seams = 1;                     ///< their opacity, 0 to 1
  double clutter = 0.3;                 ///< glints on the sea, 0 to 1
  int seed = 1;                         ///< of the sea, the islands and the backdrop
  bool hud = true;
  std::vector<Sharing> sharing{};
  int fleet_number = 1;  ///< of the selected fleet
  int ammo = 5;          ///< of the selected fleet
  bool banner = false;
  double brightness = 1;  ///< less in a fade, down to 0 for a black screen

  [[nodiscard]] cv::Size picture() const { return {size[0], size[1]}; }
  /// The board's tiles.
  [[nodiscard]] cv::Rect board() const { return cv::Rect(0, 0, codes.empty() ? 0 : codes[0].size(), codes.size()); }
};

}  // namespace mapsight::render
