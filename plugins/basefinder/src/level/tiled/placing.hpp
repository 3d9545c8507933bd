#pragma once

#include "level/tiled/document.hpp"

/// Where Tiled draws tiles and objects. It aligns, flips and rotates them on the screen, whatever the grid.
namespace mapsight::basefinder {

/// Between the map seen from above and the screen, both from the top corner of cell [0, 0].
struct Projection {
  bool isometric = false;
  cv::Size tile_size;

  [[nodiscard]] cv::Size cell() const { return isometric ? cv::Size(tile_size.height, tile_size.height) : tile_size; }
  [[nodiscard]] cv::Point2d to_screen(cv::Point2d point) const;
  [[nodiscard]] cv::Point2d from_screen(cv::Point2d point) const;
};

/// A tile as a gid names it.
struct TileUse {
  const TileSet& set;
  const TiledTile& tile;
  std::uint32_t flips = 0;
};

/// A tile in a cell. On an isometric map it stands on that cell alone, however large its picture.
Piece placed_tile(const TileUse& use, const Projection& projection);

/// An object whose template has been merged in. `use` is its tile, if it has one; `offset` is its layer's, on the
/// screen.
Piece placed_object(const TiledObject& object, const std::optional<TileUse>& use, cv::Point2d offset,
                    const Projection& projection);

}  // namespace mapsight::basefinder
