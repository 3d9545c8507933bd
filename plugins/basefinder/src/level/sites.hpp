#pragma once

#include "design/territory.hpp"
#include "level/objects.hpp"

namespace mapsight::basefinder {

enum class Role { base, objective };

/// A base or an objective on a map's open cells.
struct Stand {
  Site cells;          ///< from the map's top left; empty if it is in a wall or off the map
  cv::Point position;  ///< the editor's, to show
  std::string name;
  bool beside = false;  ///< it is solid, and the cells are those round it
};

/// An object stands on the open cells under its centre, which are two or four where that lies between cells. Failing
/// those, it stands on the open cells that it covers, or else beside them. A base does that only if it is a building.
std::vector<Stand> stands_of(std::span<const NamedPosition> positions, Role role, const cv::Mat1b& open,
                             cv::Point origin);

/// Why each stand that has no cells has none, with its position.
std::vector<std::pair<std::string, cv::Point>> faults_of(std::span<const Stand> stands, Role role,
                                                         const cv::Mat1b& open, const Level& level);

std::vector<Site> sites_of(std::span<const Stand> stands);

/// Gives a balance that was measured on those sites the editor's positions and names.
void name_places(Balance& balance, std::span<const Stand> bases, std::span<const Stand> objectives, cv::Point origin);

}  // namespace mapsight::basefinder
