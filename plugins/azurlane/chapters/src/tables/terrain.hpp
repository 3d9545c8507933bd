#pragma once

#include <mapsight/board/map.hpp>

namespace mapsight::chapters {

/// The layout's code for a cell on which an elite enemy may appear. The tracker takes it for ME.
inline constexpr const char* elite_code = "Me";

/// The cells with this code, in this letter case.
std::vector<CellIndex> cells_coded(const board::Map& map, std::string_view code);

}  // namespace mapsight::chapters
