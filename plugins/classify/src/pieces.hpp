#pragma once

#include <mapsight/cell_memory.hpp>
#include <mapsight/types/cells.hpp>

namespace mapsight::classify {

/// Some colours' median, and their median distance from it.
struct Ground {
  cv::Vec3b colour;
  int grain = 0;
};

/// A cell, in 16x16 samples.
struct TileLook {
  Ground ground;
  std::array<std::uint8_t, 256> departure{};  ///< of each sample from the ground's colour
};

struct PieceMemory : CellMemory<TileLook> {
  static constexpr std::string_view type_name = "piece_memory";
};

void to_json(Json& json, const PieceMemory& memory);

/// For each cell of a flat board, the share of it that is unlike the bare board, from 0 to 1. The bare board's colour
/// is taken at each cell's corners, which pieces leave free, so it may be chequered or unevenly lit. Lines that cross
/// most cells, as in Go, are part of it. `contrast` is the least difference that counts, in levels, on a board with no
/// grain or noise. A cell that is partly out of sight gets 0.
std::vector<double> piece_shares(const Cells& cells, int contrast, PieceMemory* memory = nullptr,
                                 const PieceMemory* last = nullptr);

}  // namespace mapsight::classify
