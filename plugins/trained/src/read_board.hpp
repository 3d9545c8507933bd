#pragma once

#include <mapsight/cell_memory.hpp>

#include "model.hpp"

namespace mapsight::trained {

/// The cause of the Refusal of a picture that is mostly unlike the training pictures.
inline constexpr std::string_view unfamiliar_cause = "unfamiliar";

/// How far a picture's pieces are from their prototypes: the relative distance that a third of them are within. So a
/// picture that has new kinds of piece beside the known ones is still near. `distances` must not be empty.
float piece_distance(std::vector<float> distances);

/// What a model makes of one cell alone.
struct CellReading {
  Guesses guesses;
  float distance = 0;  ///< relative
};

struct ReadingMemory : CellMemory<CellReading> {
  static constexpr std::string_view type_name = "reading_memory";
};

void to_json(Json& json, const ReadingMemory& memory);

/// Reads some of the cells of a board of `board_cells`. A cell that the model cannot name has the one guess "??".
///
/// Each piece of another game may pass for an odd one of this game, but they do not all pass for ordinary ones. So if
/// the pieces are far from their prototypes as a whole, none is named, and if many things have no name, only the
/// ordinary pieces keep theirs.
///
/// Throws Refusal if most of the board, or nearly all that stands on it, cannot be named.
std::vector<Guesses> read_board(const Model& model, std::span<const Spot> spots, std::size_t board_cells,
                                ReadingMemory* memory = nullptr, const ReadingMemory* last = nullptr);

}  // namespace mapsight::trained
