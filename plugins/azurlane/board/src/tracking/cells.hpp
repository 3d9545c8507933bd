#pragma once

#include "placing/observation.hpp"

/// What a reading does to a cell. docs/reference/board.md has the same as a table.
///
/// While a frame is merged, the fleets are lifted off the board (moves.hpp), so a cell's code is that of its own thing.
namespace mapsight::board {

/// The confidence in what follows from the rules, but has not been seen.
inline constexpr double inferred_confidence = 0.7;

/// A reading with less confidence than this is weak: it overturns nothing at once.
inline constexpr double plain_reading = 0.65;

/// So many readings that agree settle a cell.
inline constexpr int settled = 2;

/// Takes what stood on a cell away. It is empty by the rules, until a reading says more.
void vacate(CellState& cell);
/// Puts something on a cell that has not been seen there.
void infer(CellState& cell, std::string_view code);

/// The reader has been wrong in one view out of five or more, so that a lone reading needs a second.
inline bool unreliable_reader(const Board& board) { return board.memory.misreadings * 5 > board.views; }

/// Weighs a placed view's readings, but for those of fleets. `unwatched`: a fleet may have fought out of sight.
void merge_readings(Board& board, const Observation& seen, bool unwatched);

}  // namespace mapsight::board
