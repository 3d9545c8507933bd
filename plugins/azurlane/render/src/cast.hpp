#pragma once

#include <opencv2/core/mat.hpp>

#include "art.hpp"
#include "scene.hpp"

namespace mapsight::render {

/// A sprite and the point of the board that it is drawn about.
struct Placed {
  std::string sprite;
  Layer layer = Layer::upright;
  cv::Point2d at;       ///< tiles
  cv::Point2d shift{};  ///< from there, in half tile widths
};

/// One byte for each cell of the board: 1 for land.
cv::Mat1b land_of(const Scene& scene, const Art& art);

/// The sprites on some tiles, in the order of drawing: layer by layer, and far before near.
std::vector<Placed> cast_of(const Scene& scene, const Art& art, const Theme& theme, cv::Rect tiles);

}  // namespace mapsight::render
