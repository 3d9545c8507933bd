#pragma once

#include <mapsight/board/board.hpp>
#include <mapsight/types/regions.hpp>

/// What a camera can show of a board.
namespace mapsight::board {

inline constexpr double click_radius = 0.2;  ///< tiles: room for a click that is a little off

/// From a cell's centre to the top of the badge that tells a fleet from other figures, in tiles.
inline constexpr CellIndex overhead{0, -2};

/// Whether the square within `radius` tiles of a point is in the picture and clear of the HUD.
inline bool in_the_clear(const Camera& camera, const Regions& hud, cv::Point2d point, double radius) {
  const auto at = [&](double x, double y) { return project(camera.homography, point + cv::Point2d(x, y) * radius); };
  const cv::Rect2d area = cv::Rect2d(at(-1, -1), at(1, 1)) | cv::Rect2d(at(1, -1), at(-1, 1));
  const cv::Rect2d picture({0, 0}, cv::Size2d(camera.picture));
  return picture.contains(area.tl()) && picture.contains(area.br()) &&
         std::ranges::all_of(hud.all, [&](const Region& region) { return (region.area & area).empty(); });
}

/// The cells that are wholly in sight once a cell is centred, as offsets from it.
inline std::vector<CellIndex> footprint(const Camera& camera, const Regions& hud) {
  constexpr int farthest = 8;    // tiles; the widest screens show 7 to a side
  constexpr double whole = 0.5;  // tiles from a cell's centre to its sides
  const cv::Point2d focus = camera.focus();
  std::vector<CellIndex> offsets;
  for (int row = -farthest; row <= farthest; ++row) {
    for (int col = -farthest; col <= farthest; ++col) {
      if (in_the_clear(camera, hud, focus + cv::Point2d(col, row), whole)) offsets.push_back({col, row});
    }
  }
  return offsets;
}

/// Whether the board has a sprite in front of a cell, which hides it wherever the camera is. The selected fleet hides
/// the two cells above it, and any other fleet, a siren or a pickup one.
inline bool behind_sprite(const Board& board, CellIndex cell) {
  const auto code = [&](int nearer) {
    const CellIndex front{cell.col, cell.row + nearer};
    return board.state.contains(front) ? std::string_view(board.state[front].code) : codes::empty;
  };
  const Thing thing = thing_of(code(1));
  return thing == Thing::fleet || thing == Thing::siren || thing == Thing::mystery || thing == Thing::ammo ||
         code(2) == codes::selected_fleet;
}

}  // namespace mapsight::board
