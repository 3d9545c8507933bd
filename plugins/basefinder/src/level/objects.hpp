#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/basefinder/bases.hpp>

#include "level/annotation.hpp"
#include "level/level.hpp"

/// From a map's objects to positions, and from results to objects. Positions are in the editor's coordinates.
namespace mapsight::basefinder {

struct NamedPosition {
  cv::Point position;
  std::string name;                   ///< empty unless it is an object's
  const MapObject* object = nullptr;  ///< in the level
};

/// What is wrong with a parameter that should list positions `[x, y]` and names, or be one name. Empty if nothing is.
std::string fault_in_positions(const Node& list, const std::string& parameter);

/// The positions that such a parameter stands for. A name stands for all the objects of that name, class or tag, in any
/// case, or else for those on the layer of that name. Throws Error.
std::vector<NamedPosition> positions_in(const Node& list, const std::string& parameter, const Level& level);
/// The same, but each name that stands for nothing adds a message to `missing`.
std::vector<NamedPosition> positions_in(const Node& list, const std::string& parameter, const Level& level,
                                        std::vector<std::string>& missing);

/// Everything that `positions_in` takes as a name.
std::vector<std::string> object_names(const Level& level);

std::vector<Annotation> annotations_of(const Bases& bases, cv::Size tile_size);
std::vector<Annotation> annotations_of(const Balance& balance, cv::Size tile_size);

}  // namespace mapsight::basefinder
