#pragma once

#include "level/json_element.hpp"

namespace mapsight::basefinder {

/// What a project's `defs` say that its levels do not repeat. A level's own file has none.
struct LdtkDefinitions {
  std::map<std::string, std::map<std::uint32_t, Marks>> values;  ///< of each IntGrid layer, by its identifier
  std::map<double, std::map<std::uint32_t, Marks>> tiles;        ///< of each tile set, by its uid; the tags are enums
};

/// Reads a project, or the file of one level.
void for_each_ldtk_level(const File& file, const LevelChoice& choice, const std::function<void(const TileMap&)>& visit);

TileMap read_ldtk_level(const JsonElement& level, const LdtkDefinitions& definitions, const std::string& file);

}  // namespace mapsight::basefinder
