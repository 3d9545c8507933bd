#pragma once

#include <mapsight/pathfind/grid_graph.hpp>
#include <mapsight/value.hpp>
#include <optional>

namespace mapsight::basefinder {

enum class LevelFormat { tmx, tmj, ldtk };

struct MapObject {
  std::string name;
  std::string type;
  cv::Point2d centre;  ///< px
};

struct ObjectLayer {
  std::string name;
  std::vector<MapObject> objects;
};

/// What is known of a maze from its file and the options. Cells count from the top left.
struct Level {
  static constexpr std::string_view type_name = "level";

  cv::Mat1b open;           ///< empty for a picture with no terrains, which does not say
  cv::Mat1b water;          ///< of a Moving AI map
  pathfind::Metric metric;  ///< with the terrains' costs
  bool in_tiles = false;
  cv::Point origin;  ///< the editor's coordinates of the first cell

  cv::Mat3b picture;        ///< empty for a map
  std::string tiles_layer;  ///< a layer of which some tiles were chosen as terrains, with the rest left as walls
  cv::Mat1i tiles;          ///< that layer's

  std::optional<LevelFormat> format;
  bool isometric = false;
  cv::Size tile_size{1, 1};
  std::vector<ObjectLayer> object_layers;

  std::vector<std::string> warnings;
};

void to_json(Json& json, const Level& level);

}  // namespace mapsight::basefinder
