#pragma once

#include <mapsight/basefinder/walls.hpp>
#include <mapsight/pathfind/grid_graph.hpp>
#include <mapsight/value.hpp>
#include <optional>

namespace mapsight::basefinder {

enum class LevelFormat { tmx, tmj, ldtk };

/// In the editor's cells, where [0.5, 0.5] is the centre of the cell [0, 0].
struct MapObject {
  std::string name;
  std::string type;
  std::vector<std::string> tags;
  cv::Point2d centre;
  std::vector<cv::Point2d> outline;  ///< empty for a point or a line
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

  std::string file;
  std::string name;  ///< of a level of LDtk
  std::optional<LevelFormat> format;
  bool isometric = false;
  cv::Size tile_size{1, 1};
  cv::Point2d offset;  ///< px by which the editor shifts the cells
  std::vector<ObjectLayer> object_layers;
  WallReport walls;
  cv::Mat1b no_ground;  ///< the cells that are closed for having no tile; may be empty

  std::vector<std::string> warnings;
  std::vector<Level> others;  ///< the rest of a project's levels, if all were asked for
};

void to_json(Json& json, const Level& level);

}  // namespace mapsight::basefinder
