#pragma once

#include <mapsight/types/cells.hpp>

namespace mapsight::classify {

/// For each cell of a flat board, the share of it that is unlike the bare board, from 0 to 1. The bare board's colour
/// is taken at each cell's corners, which pieces leave free, so it may be chequered or unevenly lit. Lines that cross
/// most cells, as in Go, are part of it. `contrast` is the least difference that counts, in levels, on a board with no
/// grain or noise. A cell that is partly out of sight gets 0.
std::vector<double> piece_shares(const Cells& cells, int contrast);

}  // namespace mapsight::classify
