#pragma once

#include <mapsight/board/board.hpp>

namespace mapsight::board {

/// Reads a board from its JSON or YAML form. Throws PipelineError with every fault, and adds to `warnings`.
/// docs/reference/board.md says what the keys mean.
Board read_board(const Node& node, std::vector<Diagnostic>& warnings);

}  // namespace mapsight::board
