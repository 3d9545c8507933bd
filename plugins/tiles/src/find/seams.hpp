#pragma once

#include "find/sheet.hpp"

namespace mapsight::tiles {

/// Where in a tile the picture starts or stops matching the tiles beside it. That happens at the tiles' outlines,
/// whether or not lines are drawn there. Each map has a value for each sample of a tile, and the mean energy is 1.
struct Seams {
  std::array<cv::Mat1f, 3> tensor;  ///< xx, xy and yy, of the gradient of the mismatch

  [[nodiscard]] cv::Mat1f energy() const { return tensor[0] + tensor[2]; }
  /// With every direction turned by a right angle.
  [[nodiscard]] Seams turned() const { return {{tensor[2], cv::Mat1f(-tensor[1]), tensor[0]}}; }
};

Seams find_seams(const Sheet& sheet);

/// The same of the difference from the most alike of twelve tiles near by: the edges of things that stand alone.
Seams find_rare_edges(const Sheet& sheet);

/// The same of the picture's own edges. They show a line that is drawn round every tile, which makes no tile differ
/// from the next.
Seams find_edges(const Sheet& sheet);

/// Each of these gives, for every sample, a measure of the tile that would have its centre there.
/// The seams along its outline, which is in tiles from its centre, over those of the same directions anywhere.
cv::Mat1f along_outline(const Seams& seams, std::span<const cv::Point2d> outline);
/// The seams in its middle.
cv::Mat1f in_middle(const Seams& seams, TileShape shape);
/// How well its seams match under a reflection of the picture, from -1 to 1.
cv::Mat1f mirror_symmetry(const Seams& seams, const Steps& steps, const cv::Matx22d& reflection);

}  // namespace mapsight::tiles
