#pragma once

#include "level/tile_map.hpp"

namespace mapsight::basefinder {

/// An object to add to a Tiled map: a point, or a line from it.
struct Annotation {
  std::string name;
  std::string type;
  cv::Point2d position;  ///< px
  std::optional<cv::Point2d> line_end;
  Named<double> properties;
};

/// The text of a map that has been read without fault, with one more object layer.
std::string annotate_tmx(const File& file, const std::string& layer, std::span<const Annotation> objects);
std::string annotate_tmj(const File& file, const std::string& layer, std::span<const Annotation> objects);

}  // namespace mapsight::basefinder
