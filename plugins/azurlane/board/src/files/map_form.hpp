#pragma once

#include <mapsight/board/map.hpp>
#include <mapsight/record.hpp>

#include "files/table.hpp"

/// A map as written, in a pipeline's `maps` and in a board file. docs/reference/board.md says what the keys mean.
namespace mapsight::board {

inline constexpr int most_battles = 1000;  ///< real maps have under 20

/// The key `layout`, and all the others. Those can be read only once there is a layout.
void describe_layout(Record<Map>& map);
void describe_rules(Record<Map>& map);

/// A mapping with a map's keys.
const Shape& map_shape();

/// Builds a map from a node of that shape. It is of no use if there were errors.
Map read_map(const Node& keys, Findings& findings);

/// A mapping with the keys that a map may give otherwise for clear mode.
Shape clear_mode_shape();

/// The keys of the same map in clear mode, which turns off ambushes, the step limit and all that moves or opens.
Node in_clear_mode(Node keys, const Node& differences);

}  // namespace mapsight::board
