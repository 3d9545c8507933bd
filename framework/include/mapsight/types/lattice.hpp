#pragma once

#include <array>
#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>
#include <optional>

namespace mapsight {

/// One value for each side of a board.
template <class T>
struct Sides {
  T left{};
  T right{};
  T top{};
  T bottom{};
};

/// Where the board ends on one side.
struct Border {
  std::optional<int> line;  ///< the lattice line that it lies on; empty when none is in sight
  double confidence = 0;    ///< 0 to 1, that `line` is right, in sight or not
  /// With no `line`: the last lattice line in sight, where the board runs on under a cover or off a diagram.
  std::optional<int> cut_off{};
};

/// Hexagons have axial columns and rows, with the neighbours ±(1, 0), ±(0, 1) and ±(1, -1).
enum class TileShape : std::uint8_t { square, isometric, hex };
inline std::vector<std::string> tile_shape_names() { return {"square", "isometric", "hex"}; }

/// The tiling of a picture. Tile (i, j) spans i to i + 1 rightwards and j to j + 1 downwards.
struct Lattice {
  static constexpr std::string_view type_name = "lattice";

  cv::Matx33d homography = cv::Matx33d::eye();  ///< from tile coordinates to input pixels
  cv::Size picture;                             ///< of the input
  Sides<Border> borders;                        ///< the board's tiles have left <= i < right and top <= j < bottom
  double confidence = 0;                        ///< 0 to 1
  bool tracked = false;                         ///< followed from the previous frame, not searched for
  TileShape shape = TileShape::square;
};

void to_json(Json& json, const Lattice& lattice);
void draw(Canvas& canvas, const Lattice& lattice);

/// Applies a homography to a point.
inline cv::Point2d project(const cv::Matx33d& h, cv::Point2d p) {
  const double w = h(2, 0) * p.x + h(2, 1) * p.y + h(2, 2);
  return {(h(0, 0) * p.x + h(0, 1) * p.y + h(0, 2)) / w, (h(1, 0) * p.x + h(1, 1) * p.y + h(1, 2)) / w};
}

/// Top-left, top-right, bottom-right, bottom-left.
using Corners = std::array<cv::Point2d, 4>;
Corners tile_corners(const cv::Matx33d& homography, int i, int j);
/// A tile as it is seen: its corners, or the hexagon of the same centre and area.
std::vector<cv::Point2d> tile_outline(const Lattice& lattice, int i, int j);
/// Where a label goes: a low strip inside a tile.
cv::Rect2d label_room(const Lattice& lattice, int i, int j);

/// Where the columns' sides meet; empty for a top-down board.
std::optional<cv::Point2d> vanishing_point(const cv::Matx33d& homography);
/// Where the tiles' diagonals meet, left of the vanishing point; empty for a top-down board.
std::optional<cv::Point2d> distant_point(const cv::Matx33d& homography);

}  // namespace mapsight
