#pragma once

#include <span>

#include "observation.hpp"

namespace mapsight::board {

/// The confidence in what follows from the rules, but has not been seen.
inline constexpr double inferred_confidence = 0.7;

/// From this confidence, a reading overturns whatever was known of its cell.
inline constexpr double plain_reading = 0.65;

/// Takes what stood on a cell away, with no battle.
void vacate(CellState& cell);
void infer(CellState& cell, std::string_view code, double confidence = inferred_confidence);

/// Sends the selected fleet to each cell in turn. It defeats a hostile there and takes a mystery. If a view then shows
/// otherwise, the view wins.
void apply_moves(Board& board, std::span<const CellIndex> moved);

/// What the caller said had happened since the frame before.
struct Reported {
  int moves = 0;
  bool swipe = false;
};

/// Brings a board's state up to date with a placed view. A map has at most `fleets` surface fleets.
void merge(Board& board, const Observation& seen, Reported reported, int fleets);

}  // namespace mapsight::board
