#pragma once

#include "files/table.hpp"

/// What the shape of a map's keys cannot check. `keys` is the mapping that the map is read from.
namespace mapsight::board {

/// Reads the key `layout`. Throws PipelineError for its faults, and for each cell in the other keys that is not on it.
Grid<Tile> read_layout(const Node& keys, const Shape& shape);

/// Finds the rules that make no sense.
void check_rules(const Map& map, const Node& keys, Findings& findings);

/// Warns of rules that can have no effect.
void warn_of_rules(const Map& map, const Node& keys, std::vector<Diagnostic>& warnings);

}  // namespace mapsight::board
