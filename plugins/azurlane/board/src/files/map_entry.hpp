#pragma once

#include <mapsight/board/board.hpp>

namespace mapsight::board {

/// A pipeline file that extends `base` and holds the board's layout and spawn table as the entry `name` of its `maps`.
/// Comments say what is still a guess.
std::string map_entry(const Board& board, const std::string& name, const std::string& base);

}  // namespace mapsight::board
